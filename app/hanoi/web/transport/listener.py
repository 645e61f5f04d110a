"""The listening port, and how many sockets it accepts from whom."""

import errno
import socket
import sys
from collections import Counter
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gevent.pywsgi import WSGIServer

from hanoi.live import limits
from hanoi.web.settings import CannotStart, Settings
from hanoi.web.transport.http import HttpHandler

_PROBE_SECONDS = 0.1
# For the database, the checker's pipes and the sockets that are being refused.
_SPARE_DESCRIPTORS = 256
# Older versions of macOS refuse to go above this, whatever the hard limit says.
_MACOS_DESCRIPTORS = 10_240

_REFUSAL = b"HTTP/1.1 %s\r\nRetry-After: %d\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
_SERVER_FULL = _REFUSAL % (b"503 Service Unavailable", limits.CONNECTION_RETRY_SECONDS)
_ADDRESS_FULL = _REFUSAL % (b"429 Too Many Requests", limits.CONNECTION_RETRY_SECONDS)


class HttpServer(WSGIServer):
    """gevent's server, which would otherwise accept sockets until the process ran out of them."""

    handler_class = HttpHandler
    # For each pass of the event loop. gevent's 100 come in faster than they can be set up.
    max_accept = 8

    def __init__(self, listener: socket.socket, app: WSGIApplication, settings: Settings) -> None:
        # Without a name, gevent would ask DNS for one.
        super().__init__(listener, app, log=None, environ={"SERVER_NAME": settings.host})
        self._capacity = _make_room_for_sockets()
        # Behind a proxy every socket comes from the proxy's address.
        is_lifted = settings.proxy or settings.no_rate_limit
        self._capacity_per_address = self._capacity * (1 if is_lifted else limits.ADDRESS_SHARE)
        self._open_sockets = 0
        self._open_per_address: Counter[str] = Counter()

    def handle(self, sock: socket.socket, address: Any) -> None:
        with suppress(OSError):
            if self._open_sockets >= self._capacity:
                sock.sendall(_SERVER_FULL)
            elif self._open_per_address[address[0]] >= self._capacity_per_address:
                sock.sendall(_ADDRESS_FULL)
            else:
                self._serve(sock, address)

    def _serve(self, sock: socket.socket, address: Any) -> None:
        self._count(address[0], +1)
        try:
            # Otherwise an acknowledgement that follows a broadcast waits 40 ms.
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sock.settimeout(limits.HTTP_SILENCE_SECONDS)
            super().handle(sock, address)
        finally:
            self._count(address[0], -1)

    def _count(self, host: str, change: int) -> None:
        self._open_sockets += change
        self._open_per_address[host] += change
        if not self._open_per_address[host]:
            del self._open_per_address[host]


def listen(host: str, port: int) -> socket.socket:
    in_use = CannotStart(f"Port {port} is already in use. Pick another with --port.")
    # Windows and macOS let 127.0.0.1 and 0.0.0.0 share a port, and one then hides the other.
    if port and host in ("127.0.0.1", "localhost", "0.0.0.0", "") and _is_answered(port):
        raise in_use
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise in_use from error
        raise CannotStart(f"Cannot listen on {host} port {port}: {error}") from error


def _is_answered(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), _PROBE_SECONDS):
        return True
    return False


def _make_room_for_sockets() -> int:
    """Raise the process's limit on open files, and return how many sockets then fit."""
    if sys.platform == "win32":
        return limits.OPEN_SOCKETS
    import resource

    allowed, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY:
        return limits.OPEN_SOCKETS
    wanted = limits.OPEN_SOCKETS + _SPARE_DESCRIPTORS
    for attempt in sorted((wanted, _MACOS_DESCRIPTORS, hard)):
        if allowed < attempt <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, hard))
                allowed = attempt
    return min(limits.OPEN_SOCKETS, allowed - min(_SPARE_DESCRIPTORS, allowed // 4))
