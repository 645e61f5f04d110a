"""The way to one client, as the live layer sees it. The web layer supplies the real thing."""

from typing import Any, Protocol

Json = dict[str, Any]


class Message:
    """An event for any number of clients. The transport keeps its encoding in `encoded`."""

    __slots__ = ("encoded", "event", "payload")

    def __init__(self, event: str, payload: Json) -> None:
        self.event = event
        self.payload = payload
        self.encoded: Any = None


class Connection(Protocol):
    def push(self, message: Message) -> None:
        """Send or queue a message. It must never wait."""

    def is_backed_up(self) -> bool:
        """Whether the client is well behind in reading."""
