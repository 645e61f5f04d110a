"""The work that a server repeats in the background."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent

from hanoi.engine import Refusal
from hanoi.live.bus import EventBus, PageChanged
from hanoi.live.cluster.missed_changes import find_missed_changes
from hanoi.live.games.games import Games
from hanoi.live.games.journal import Journal
from hanoi.live.garbage import Collector
from hanoi.live.races.races import Races
from hanoi.store.database import Database

_UNPLAYED_GAMES_SECONDS = 6 * 3600
_MISSED_CHANGES_SECONDS = 3
_GARBAGE_SECONDS = 5


def jobs(
    database: Database, journal: Journal, games: Games, races: Races, bus: EventBus
) -> list[Callable[[], None]]:
    found: list[Callable[[], None]] = [
        partial(_collect_garbage, journal, bus),
        partial(_repeat, _UNPLAYED_GAMES_SECONDS, partial(_delete_unused, games, races)),
    ]
    if database.is_shared:
        compare = partial(find_missed_changes, database, games, bus)
        found.append(partial(_repeat, _MISSED_CHANGES_SECONDS, compare))
    return found


def _delete_unused(games: Games, races: Races) -> None:
    games.delete_unplayed()
    races.delete_empty()


def _collect_garbage(journal: Journal, bus: EventBus) -> None:
    # A class in Learn or Write makes no moves, and is no less busy for that.
    worked_at = 0.0

    def note_work(_change: PageChanged) -> None:
        nonlocal worked_at
        worked_at = time.monotonic()

    bus.listen(PageChanged, note_work)
    collector = Collector(lambda: max(journal.written_at, worked_at))
    collector.start()
    _repeat(_GARBAGE_SECONDS, collector.collect_if_due)


def _repeat(seconds: float, job: Callable[[], None]) -> None:
    while True:
        with suppress(Refusal):  # The store is not answering; the next time will do.
            job()
        gevent.sleep(seconds)
