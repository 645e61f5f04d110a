"""Every limit that the server sets. docs/limits.md states them for users."""

import time

MESSAGE_BYTES = 128 * 1024
REQUEST_BYTES = 16 * 1024
COMMANDS_PER_GAME = 50_000
COMMAND_BURST = 2000
COMMANDS_PER_SECOND = 100
NEW_GAMES_PER_ADDRESS = "2000/10 minutes"
NEW_CLASSES_PER_ADDRESS = "200/10 minutes"
WRONG_CODES_PER_ADDRESS = "60/minute"
STUDENTS_PER_CLASS = 500
NAME_CHARACTERS = 50
TITLE_CHARACTERS = 80
CONNECTIONS = 10_000
CONNECTIONS_PER_ADDRESS = 3000
# Socket.IO connections, and besides them room for pages and the API.
OPEN_SOCKETS = CONNECTIONS + 5000
# The part of those that one address may hold.
ADDRESS_SHARE = 0.5
UNPLAYED_GAME_DAYS = 30


class Allowance:
    """One connection's token bucket: a burst, and after it a steady rate."""

    __slots__ = ("_checked_at", "_tokens")

    def __init__(self) -> None:
        self._tokens = float(COMMAND_BURST)
        self._checked_at = time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self._checked_at) * COMMANDS_PER_SECOND
        self._tokens, self._checked_at = min(self._tokens + earned, COMMAND_BURST), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
