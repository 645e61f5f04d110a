"""Clients on bare sockets, so that they can misbehave. They connect to loopback only."""

import json
import re
import socket
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

POLLING = "/socket.io/?EIO=4&transport=polling"

_PATIENCE_SECONDS = 120
_UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def frame(text: str) -> bytes:
    """A text frame, masked with zeros."""
    data = text.encode()
    size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
    return b"\x81" + size + bytes(4) + data


def event(name: str, payload: object) -> bytes:
    return frame(f"421{json.dumps([name, payload])}")


class SocketIo:
    def __init__(self, sock: socket.socket) -> None:
        self.socket = sock
        self._file = sock.makefile("rb")
        sock.sendall(_UPGRADE)
        while self._file.readline().strip():
            pass
        self.receive("0")
        sock.sendall(frame("40"))
        self.receive("40")

    def call(self, name: str, payload: object) -> Any:
        self.socket.sendall(event(name, payload))
        return self.ack()

    def ack(self) -> Any:
        return json.loads(self.receive("431"))[0]

    def receive(self, prefix: str) -> str:
        """The rest of the next message that starts so."""
        while True:
            size = self._file.read(2)[1]
            if size > 125:
                size = int.from_bytes(self._file.read(2 if size == 126 else 8))
            text = self._file.read(size).decode()
            if text == "2":
                self.socket.sendall(frame("3"))
            elif text.startswith(prefix):
                return text.removeprefix(prefix)

    def close(self) -> None:
        self._file.close()


@dataclass
class Target:
    """A server. The sockets opened to it stay open until the case ends."""

    port: int
    pid: int
    sockets: ExitStack

    def connect(self, source: str = "127.0.0.1") -> socket.socket:
        address = ("127.0.0.1", self.port)
        sock = socket.create_connection(address, _PATIENCE_SECONDS, (source, 0))
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return self.sockets.enter_context(sock)

    def socket_io(self, source: str = "127.0.0.1") -> SocketIo:
        return self.sockets.enter_context(closing(SocketIo(self.connect(source))))

    def player(self, **puzzle: object) -> SocketIo:
        game = json.loads(self.ask("POST", "/api/games", json.dumps(puzzle))[1])
        client = self.socket_io()
        client.call("join", {"game": game["id"], "key": game["key"]})
        return client

    def ask(self, method: str, path: str, body: str = "", **headers: str) -> tuple[int, bytes]:
        with closing(HTTPConnection("127.0.0.1", self.port, _PATIENCE_SECONDS)) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, body.encode(), named)
            response = connection.getresponse()
            return response.status, response.read()

    def send(self, data: str | bytes, over: socket.socket | None = None) -> socket.socket:
        """Send as much as the server will take within a few seconds, and read nothing."""
        sock = over or self.connect()
        sock.settimeout(3)
        with suppress(OSError):
            sock.sendall(data.encode() if isinstance(data, str) else data)
        return sock

    def cpu_seconds(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e9

    def megabytes(self, *, at_peak: bool = False) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(rf"Vm{'HWM' if at_peak else 'RSS'}:\s+(\d+)", status)[0]) / 1024

    def wait_until_calm(self, most_seconds: float = 10) -> None:
        give_up_at = time.monotonic() + most_seconds
        while time.monotonic() < give_up_at:
            before = self.cpu_seconds()
            time.sleep(1)
            if self.cpu_seconds() - before < 0.12:
                return


def request(method: str, path: str, body: str = "", headers: str = "") -> str:
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
    return f"{head}{headers}\r\n{body}"
