"""hanoi.web.transport.session relies on how these parts of the libraries work inside.

When this fails after an upgrade, read the new code, check session.py against it, and then
record the new fingerprint.
"""

import hashlib
import inspect
import pkgutil

import pytest

FINGERPRINTS = {
    "engineio.base_socket:BaseSocket": "d787ee3666",
    # engineio.socket:Socket, whose name stands for our own class once an app has been made.
    "hanoi.web.transport.session:Session.__base__": "275926e457",
    "engineio.server:Server.send": "982d379954",
    "engineio.server:Server._handle_connect": "049f7c2b2c",
    "engineio.server:Server._service_task": "9492b7b0d6",
    "socketio.server:Server._send_packet": "3289b949be",
}


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_the_library_code_is_what_was_read(name):
    source = inspect.getsource(pkgutil.resolve_name(name))
    assert hashlib.sha256(source.encode()).hexdigest()[:10] == FINGERPRINTS[name]
