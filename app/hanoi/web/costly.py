"""For routes whose cost grows with a game, a class or a text."""

import socket
import zlib
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

import msgspec
from flask import Response, request

from hanoi.scheduler import yield_to_others, yielding
from hanoi.web.identity import address, browser_hash_in
from hanoi.web.throttle import too_soon
from hanoi.web.transport.http import SOCKET
from hanoi.web.work_queue import WorkQueue

# Flask-Compress works in one go, which is quick enough only up to this size.
_QUICK_TO_COMPRESS_BYTES = 512 * 1024
_SLICE_BYTES = 64 * 1024
_GZIP_FORMAT = 16 + zlib.MAX_WBITS


@contextmanager
def queued(queue: WorkQueue, kind: Hashable) -> Iterator[None]:
    """Wait in a queue. `kind` tells apart the requests of a school, which shares one address."""
    with queue.slot((address(), kind, browser_hash_in(request.environ))) as has_waited:
        sock = request.environ.get(SOCKET)  # Only our own HTTP server supplies it.
        if has_waited and sock and _has_hung_up(sock):
            raise too_soon(1, "busy")
        yield


def large_json(answer: object) -> Response:
    """Several times quicker than Flask's encoder, which cannot give way either."""
    yield_to_others()
    return compressed(Response(msgspec.json.encode(answer), mimetype="application/json"))


def compressed(response: Response) -> Response:
    """Compress a long answer in turns, and leave a short one to Flask-Compress."""
    body = memoryview(response.get_data())
    if len(body) > _QUICK_TO_COMPRESS_BYTES:
        if request.accept_encodings["gzip"]:
            packer = zlib.compressobj(level=3, wbits=_GZIP_FORMAT)
            starts = yielding(range(0, len(body), _SLICE_BYTES))
            parts = [packer.compress(body[start : start + _SLICE_BYTES]) for start in starts]
            response.set_data(b"".join([*parts, packer.flush()]))
            response.content_encoding = "gzip"
        else:
            request.environ.pop("HTTP_ACCEPT_ENCODING", None)
    return response


def _has_hung_up(sock: socket.socket) -> bool:
    patience = sock.gettimeout()
    sock.setblocking(False)
    try:
        return not sock.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        sock.settimeout(patience)
