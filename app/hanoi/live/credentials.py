from typing import NamedTuple

from hanoi.store.classes import ClassRecord
from hanoi.store.games import GameRecord


class Credentials(NamedTuple):
    """What someone has shown of themselves: their browser's cookie, and perhaps a key."""

    browser_hash: str | None
    key_hash: str | None

    def is_teacher_of(self, record: ClassRecord) -> bool:
        return self.browser_hash == record.owner_hash or self.key_hash == record.key_hash

    def is_owner_of(self, game: GameRecord) -> bool:
        return self.browser_hash == game.owner_hash or self.key_hash == game.key_hash
