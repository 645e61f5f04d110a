from typing import NamedTuple

from hanoi.store.classes import ClassRecord
from hanoi.store.games import GameRecord


class Credentials(NamedTuple):
    """What someone has shown of themselves: their browser's cookie, and perhaps a key."""

    browser_hash: str | None
    key_hash: str | None = None

    def owns(self, record: GameRecord | ClassRecord) -> bool:
        """A game's owner is its player, and a class's owner is its teacher."""
        return self.browser_hash == record.owner_hash or self.key_hash == record.key_hash
