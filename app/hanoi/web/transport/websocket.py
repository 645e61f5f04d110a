"""The WebSocket driver that Engine.IO uses in place of its own.

The stock driver reads ahead without bound, and sends every message by way of a queue and a second
greenlet. This one reads only when a message is wanted, and can write a ready-made frame at once.
"""

import errno
import socket
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import gevent.socket
import h11
from gevent.lock import Semaphore
from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection
from wsproto.frame_protocol import CloseReason, Frame, FrameProtocol, Opcode, ParseFailed
from wsproto.utilities import ProtocolError

from hanoi.live import limits
from hanoi.scheduler import READABLE, Queue, yield_to_others
from hanoi.web.transport.backlog import backlog
from hanoi.web.transport.http import SOCKET

_READ_BYTES = 4096
_CLOSING_SECONDS = 1
_HANDSHAKE_HEADERS = ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")

_WHOLE_TEXT_FRAME = 0x81
_encoder = FrameProtocol(client=False, extensions=[])


def frame_of(text: str) -> bytes:
    """A server's frames are neither masked nor compressed, so one serves any number of clients."""
    data = text.encode()
    if 126 <= len(data) < 65536:  # Every state is, and this is several times quicker than wsproto.
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, len(data)) + data
    return bytes(_encoder.send_data(text))


class WebSocket:
    """Engine.IO calls it as a WSGI application, and then uses `wait`, `send` and `close`."""

    def __init__(self, serve: Callable[["WebSocket"], object], session: Any) -> None:
        self._serve = serve
        self._session = session
        self._decoder = FrameProtocol(client=False, extensions=[])
        self._frames: Iterator[Frame] = iter(())
        self._writing = Semaphore()
        self._half_written = b""
        self._close_code: int = CloseReason.NORMAL_CLOSURE

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            acceptance = _acceptance_of(environ)
        except (ProtocolError, h11.ProtocolError, UnicodeError):
            if not self._session.connected:  # Else it goes on by long-polling.
                self._session.abort()
            start_response("400 Bad Request", [])
            return ()  # Engine.IO would take a list for packets, and answer a second time.
        self._socket: socket.socket = environ[SOCKET]
        self._readable = gevent.get_hub().loop.io(self._socket.fileno(), READABLE)
        self._session.websocket = self
        try:
            # Else the kernel holds megabytes of old states before we learn that nobody is reading.
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.KERNEL_BUFFER_BYTES)
            self._socket.setblocking(False)
            self._write(acceptance)
            self._serve(self)
        except (ValueError, TypeError, RecursionError, OSError):
            # Engine.IO could not read a packet, or the client left during the upgrade.
            self._session.abort()
        finally:
            self._readable.close()
            self.hang_up()
            self._forget()
        # gevent's server takes this to mean that the connection needs no HTTP response.
        raise BrokenPipeError(errno.EPIPE, "WebSocket closed")

    def wait(self) -> str | bytes | None:
        """The next message, or None when the connection has ended."""
        try:
            if self._session.upgraded:  # From then on pings notice silence, with no timer here.
                return self._read_message()
            with gevent.Timeout(limits.HTTP_SILENCE_SECONDS, TimeoutError):
                return self._read_message()
        except ParseFailed as error:
            self._close_code = error.code
        except OSError:
            pass
        yield_to_others()  # Thousands may leave at once.
        return None

    def write_at_once(self, frame: bytes) -> bool:
        """Write without waiting, if that can be done."""
        if self._half_written or self._writing.locked():
            return False
        try:
            written = self._socket.send(frame)
        except OSError:
            return False
        if written < len(frame):
            self._half_written = frame[written:]
            self._session.wake_writer(len(self._half_written))
        return True

    def send(self, message: str) -> None:
        self._write(frame_of(message))

    def close(self) -> None:
        with suppress(OSError), gevent.Timeout(_CLOSING_SECONDS, TimeoutError):
            self._write(_encoder.close(self._close_code))
        self.hang_up()

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _forget(self) -> None:
        """Break the cycles of references, so that the memory is freed without a collection."""
        if self._session.websocket is self:
            self._session.websocket = None
        vars(self._decoder).clear()

    def _read_message(self) -> str | bytes:
        frame = self._read_frame()
        if frame.message_finished and isinstance(frame.payload, str):
            return frame.payload
        message = bytearray()
        try:
            while True:
                part: Any = frame.payload
                message += part.encode() if frame.opcode is Opcode.TEXT else part
                if len(message) > limits.MESSAGE_BYTES:
                    raise ParseFailed("too long", CloseReason.MESSAGE_TOO_BIG)
                if frame.message_finished:
                    break
                backlog.hold(self, len(message))
                frame = self._read_frame()
            yield_to_others()
        finally:
            backlog.hold(self, 0)
        return message.decode() if frame.opcode is Opcode.TEXT else bytes(message)

    def _read_frame(self) -> Frame:
        """The next frame, or part of one, that carries data."""
        while True:
            frame = next(self._frames, None)
            if frame:
                yield_to_others(Queue.MOVES)  # Only the first frame of each read goes straight on.
            while not frame:
                self._read_socket()
                frame = next(self._frames, None)
            payload: Any = frame.payload
            if frame.opcode is Opcode.PING:
                self._write(_encoder.pong(payload))
            elif frame.opcode is Opcode.CLOSE:
                self._close_code = payload[0]
                raise ConnectionAbortedError
            elif frame.opcode is not Opcode.PONG:
                return frame

    def _read_socket(self) -> None:
        # Waiting first spares a read that finds nothing, and lets the others in between two reads.
        gevent.get_hub().wait(self._readable)
        try:
            data = self._socket.recv(_READ_BYTES)
        except BlockingIOError:
            return
        if not data:
            raise ConnectionAbortedError
        self._decoder.receive_bytes(data)
        self._frames = self._decoder.received_frames()

    def _write(self, data: bytes | bytearray) -> None:
        with self._writing:
            rest, self._half_written = memoryview(self._half_written + data), b""
            while rest:
                try:
                    rest = rest[self._socket.send(rest) :]
                except BlockingIOError:
                    gevent.socket.wait_write(self._socket.fileno(), limits.HTTP_SILENCE_SECONDS)


def _acceptance_of(environ: WSGIEnvironment) -> bytes:
    """The answer to a WebSocket handshake.

    It agrees to no compression, which costs 100 KB a connection and lets a small message unpack
    to a huge one.
    """
    headers = [
        (name.encode(), environ.get(f"HTTP_{name.upper().replace('-', '_')}", "").encode())
        for name in _HANDSHAKE_HEADERS
    ]
    handshake = WSConnection(ConnectionType.SERVER)
    handshake.initiate_upgrade_connection([header for header in headers if header[1]], "/")
    return handshake.send(AcceptConnection())
