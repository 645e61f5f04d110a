"""The server's chores, which run in the background."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent

from hanoi.engine import Refusal
from hanoi.live import limits
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.games.lobby import Lobby
from hanoi.live.garbage import Collector
from hanoi.store import deleting, games
from hanoi.turns import in_turns

_CLEARING_SECONDS = 6 * 3600
_COMPARING_SECONDS = 3
_COLLECTING_SECONDS = 5
_GAMES_PER_QUERY = 200


def start(lobby: Lobby, classrooms: Classrooms) -> None:
    collector = Collector(lambda: lobby.journal.written_at)
    collector.start()
    gevent.spawn(_repeat, _COLLECTING_SECONDS, collector.collect_if_due)
    gevent.spawn(_repeat, _CLEARING_SECONDS, partial(_clear_unplayed_games, lobby))
    if lobby.database.is_shared:
        gevent.spawn(_repeat, _COMPARING_SECONDS, partial(_compare_with_store, lobby, classrooms))


def _repeat(seconds: float, chore: Callable[[], None]) -> None:
    while True:
        with suppress(Refusal):  # The store is not answering; the next time will do.
            chore()
        gevent.sleep(seconds)


def _clear_unplayed_games(lobby: Lobby) -> None:
    unplayed = deleting.unplayed_games(limits.UNPLAYED_GAME_DAYS)
    for _ in in_turns(deleting.prune_games(lobby.database, unplayed)):
        pass
    lobby.sweep()


def _compare_with_store(lobby: Lobby, classrooms: Classrooms) -> None:
    """Find what changed unannounced: while Redis was down, or as a process or a commit died."""
    classrooms.reload_walls()
    followed = lobby.followed()
    for first in range(0, len(followed), _GAMES_PER_QUERY):
        some = followed[first : first + _GAMES_PER_QUERY]
        heads = lobby.database.run(partial(games.heads, game_ids=[each.id for each in some]))
        for running in some:
            is_level = heads.get(running.id) == (running.game.seq, running.record)
            if not (is_level or running.is_gone):
                running.try_to_catch_up()
