"""A client that follows a game, as its player or as a watcher."""

import gevent

from hanoi.live.line import Line, Message

_RETRY_SECONDS = 0.25


class Follower:
    __slots__ = ("_owed", "browser_hash", "key_hash", "line")

    def __init__(self, line: Line, browser_hash: str | None) -> None:
        self.line = line
        self.browser_hash = browser_hash
        self.key_hash: str | None = None
        self._owed: dict[str, Message] = {}

    def tell(self, message: Message) -> None:
        """Send a message. A client that is not reading is owed only the latest of each event."""
        if not self._owed:
            if not self.line.is_backed_up():
                self.line.push(message)
                return
            gevent.spawn_later(_RETRY_SECONDS, self._pay_what_is_owed)
        self._owed.pop(message.event, None)
        self._owed[message.event] = message

    def forget_what_is_owed(self) -> None:
        self._owed.clear()

    def _pay_what_is_owed(self) -> None:
        owed, self._owed = self._owed, {}
        for message in owed.values():
            self.tell(message)
