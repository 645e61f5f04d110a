"""Which page each student has open, on this process or another. None of it is stored."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hanoi.live.bus import EventBus, PageChanged
from hanoi.live.connection import Connection
from hanoi.store.database import now

Part = Literal["play", "learn", "write", "check"]


class Page(NamedTuple):
    """Of a student's several tabs, the greatest is the one that they used last."""

    used_at: int
    part: Part

    @classmethod
    def of(cls, part: Part, *, is_hidden: bool) -> "Page":
        """A tab that reconnects in the background does not displace the one in front."""
        return cls(0 if is_hidden else now(), part)


class Presence:
    """Students are known by the ids of their games."""

    def __init__(self, bus: EventBus, pages_elsewhere: Callable[[str], list[Page]]) -> None:
        self._bus = bus
        self._pages_elsewhere = pages_elsewhere
        self._pages: dict[str, dict[Connection, Page]] = {}

    def open(self, game_id: str, connection: Connection, page: Page) -> None:
        self._pages.setdefault(game_id, {})[connection] = page
        self._bus.publish(PageChanged(game_id))

    def bring_to_front(self, game_id: str, connection: Connection) -> None:
        self.open(game_id, connection, Page(now(), self._pages[game_id][connection].part))

    def close(self, game_id: str, connection: Connection) -> None:
        del self._pages[game_id][connection]
        if not self._pages[game_id]:
            del self._pages[game_id]
        self._bus.publish(PageChanged(game_id))

    def students_here(self) -> list[str]:
        return list(self._pages)

    def page_here(self, game_id: str) -> Page | None:
        return max(self._pages.get(game_id, {}).values(), default=None)

    def page_of(self, game_id: str) -> Page | None:
        here = self._pages.get(game_id, {}).values()
        return max([*here, *self._pages_elsewhere(game_id)], default=None)
