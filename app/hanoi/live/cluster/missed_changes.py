"""Finding what other processes changed unannounced, as when Redis was down or one of them died."""

from functools import partial

from hanoi.live.bus import ChangesMayBeMissed, EventBus
from hanoi.live.games.games import Games
from hanoi.store.database import Database
from hanoi.store.games import heads

_GAMES_PER_QUERY = 200


def find_missed_changes(database: Database, games: Games, bus: EventBus) -> None:
    """Compare each followed game with the store, and catch up with those that differ."""
    bus.publish(ChangesMayBeMissed())
    followed = games.followed()
    for first in range(0, len(followed), _GAMES_PER_QUERY):
        some = followed[first : first + _GAMES_PER_QUERY]
        stored = database.run(partial(heads, game_ids=[each.id for each in some]))
        for running in some:
            is_current = stored.get(running.id) == (running.game.seq, running.record)
            if not (is_current or running.is_gone):
                running.try_to_catch_up()
