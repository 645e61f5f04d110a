"""One HTTP connection: gevent's handler, made to yield to others and to hold little memory."""

import errno
import io
import socket
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

from gevent.pywsgi import WSGIHandler

from hanoi.live import limits
from hanoi.scheduler import Queue, wait_to_read, yield_to_others
from hanoi.web.transport.backlog import backlog

# Where a WebSocket finds its connection in the WSGI environment.
SOCKET = "hanoi.socket"

_READ_BYTES = 4096
_HEADERS_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Connection: close\r\nContent-Length: 0\r\n\r\n"
)
# Lists of preferences, the best first, that take Werkzeug long to parse.
_PREFERENCES = ("HTTP_ACCEPT", "HTTP_ACCEPT_ENCODING", "HTTP_ACCEPT_LANGUAGE")


class _NoRequest(BaseException):
    """The headers will not be read. An `Exception` would make gevent log a traceback."""

    def __init__(self, answer: bytes = b"") -> None:
        self.answer = answer


class _Input(io.RawIOBase):
    """Reads a small piece in each time slice, however much the client has sent ahead."""

    def __init__(self, sock: socket.socket) -> None:
        self._socket = sock
        self.request_bytes = 0
        self.is_in_headers = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        room = _READ_BYTES
        if self.is_in_headers:
            room = min(room, limits.HEADER_BYTES - self.request_bytes)
            if room <= 0:
                raise _NoRequest(_HEADERS_TOO_LARGE)
        backlog.hold(self, min(self.request_bytes, limits.CHECK_BYTES))
        try:
            wait_to_read(self._socket.fileno(), limits.HTTP_SILENCE_SECONDS)
            size = self._socket.recv_into(buffer, min(room, len(buffer)))
        except OSError:
            if self.is_in_headers:
                raise _NoRequest from None
            raise
        finally:
            backlog.hold(self, 0)
        self.request_bytes += size
        return size

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


class HttpHandler(WSGIHandler):
    def __init__(self, sock: Any, address: Any, server: Any) -> None:
        super().__init__(sock, address, server)
        self._input = _Input(sock)
        self.rfile.close()
        self.rfile = io.BufferedReader(self._input, _READ_BYTES)

    def handle_one_request(self) -> Any:
        self._input.request_bytes, self._input.is_in_headers = 0, True
        try:
            return super().handle_one_request()
        except _NoRequest as error:
            return ("431", error.answer) if error.answer else None

    def get_environ(self) -> WSGIEnvironment:
        self._input.is_in_headers = False
        yield_to_others(Queue.HEADERS)  # One read can bring a hundred pipelined requests.
        environ = super().get_environ()
        environ[SOCKET] = self.socket
        for name in _PREFERENCES:
            if name in environ:
                environ[name] = environ[name][: limits.PREFERENCE_CHARACTERS]
        return environ

    def log_request(self) -> None:
        """There is no access log, and gevent would word each line before dropping it."""

    def write(self, data: bytes) -> None:
        backlog.hold(self._input, len(data))
        try:
            super().write(data)
        except OSError:  # gevent would log a traceback for anything but a broken pipe.
            raise BrokenPipeError(errno.EPIPE, "The client stopped reading") from None
        finally:
            backlog.hold(self._input, 0)
