"""Socket.IO packets: fast JSON, and an answer in place of a traceback for a malformed one."""

import logging
from typing import Any

import msgspec
from socketio import packet

_EVENTS = (packet.EVENT, packet.BINARY_EVENT)
# The library would hand these to the handlers for a connection's start and end.
_RESERVED = ("connect", "disconnect", "*")


class _Json:
    @staticmethod
    def dumps(data: object, **_options: object) -> str:
        return msgspec.json.encode(data).decode()

    loads = staticmethod(msgspec.json.decode)


class Packet(packet.Packet):  # type: ignore[misc]
    json = _Json
    uses_binary_events = False  # We send none, so nothing need be searched for bytes.
    data: Any

    def decode(self, encoded_packet: str) -> int:
        try:
            attachments: int = super().decode(encoded_packet)
        except (msgspec.DecodeError, RecursionError):
            attachments, self.data = 0, None
        if self.packet_type in _EVENTS:
            match self.data:
                case [str(event), *_] if event not in _RESERVED:
                    pass
                case _:
                    self.data = ["unreadable"]
        return attachments


def library_logger() -> logging.Logger:
    """The libraries log a traceback for any noise from a client. Our handlers log their own."""
    logger = logging.getLogger("hanoi.transport")
    logger.setLevel(logging.CRITICAL)
    return logger
