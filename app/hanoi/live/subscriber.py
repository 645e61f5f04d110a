"""A client that follows a game, as its player or as a watcher."""

import gevent

from hanoi.live.connection import Connection, Message

_RETRY_SECONDS = 0.25


class Subscriber:
    __slots__ = ("_unsent", "browser_hash", "connection", "key_hash")

    def __init__(self, connection: Connection, browser_hash: str | None) -> None:
        self.connection = connection
        self.browser_hash = browser_hash
        self.key_hash: str | None = None
        self._unsent: dict[str, Message] = {}

    def tell(self, message: Message) -> None:
        """Send a message. A client that is behind gets only the latest of each event, later."""
        if not self._unsent:
            if not self.connection.is_backed_up():
                self.connection.push(message)
                return
            gevent.spawn_later(_RETRY_SECONDS, self._retry)
        self._unsent.pop(message.event, None)
        self._unsent[message.event] = message

    def drop_unsent(self) -> None:
        self._unsent.clear()

    def _retry(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for message in unsent.values():
            self.tell(message)
