"""What the other processes have told us of each game: who follows it, or where its student is."""

import time
from collections.abc import Mapping
from typing import Generic, TypeVar

from hanoi.live.games.audience import Headcount

T = TypeVar("T")

_SILENCE_SECONDS = 7.0


class PeerTable(Generic[T]):
    """For each peer, one value for each of some games."""

    def __init__(self) -> None:
        self._values: dict[str, dict[str, T]] = {}
        self._heard_at: dict[str, float] = {}

    def knows(self, name: str) -> bool:
        return name in self._values

    def values_of(self, game_id: str) -> list[T]:
        return [values[game_id] for values in self._values.values() if game_id in values]

    def update(
        self, name: str, news: Mapping[str, T | None], *, is_full: bool
    ) -> dict[str, T | None]:
        """Take in what a peer said, where None withdraws a value.

        Returns the games that this changed, with their former values.
        """
        values = self._values.setdefault(name, {})
        self._heard_at[name] = time.monotonic()
        left_out: dict[str, T | None] = dict.fromkeys(values) if is_full else {}
        changed = {}
        for game_id, value in {**left_out, **news}.items():
            before = values.pop(game_id, None)
            if value is not None:
                values[game_id] = value
            if value != before:
                changed[game_id] = before
        return changed

    def forget_the_silent(self) -> list[str]:
        """Drop the peers that seem to have died, and return the games that they had told of."""
        cutoff = time.monotonic() - _SILENCE_SECONDS
        silent = [name for name, heard_at in self._heard_at.items() if heard_at < cutoff]
        for name in silent:
            del self._heard_at[name]
        return [game_id for name in silent for game_id in self._values.pop(name)]


class Headcounts(PeerTable[Headcount]):
    def is_followed(self, game_id: str) -> bool:
        """By anyone at all. A wall follows a game without adding to its headcount."""
        return bool(self.values_of(game_id))

    def headcount(self, game_id: str) -> Headcount:
        return Headcount(*map(sum, zip(*self.values_of(game_id), strict=True)))
