"""Finding what other processes changed unannounced, as when Redis was down or one of them died."""

from functools import partial

from hanoi.live.feed import ChangesMayBeMissed, Feed
from hanoi.live.games.lobby import Lobby
from hanoi.store import games
from hanoi.store.database import Database

_GAMES_PER_QUERY = 200


def find_missed_changes(database: Database, lobby: Lobby, feed: Feed) -> None:
    """Compare each followed game with the store, and catch up with those that differ."""
    feed.publish(ChangesMayBeMissed())
    followed = lobby.followed()
    for first in range(0, len(followed), _GAMES_PER_QUERY):
        some = followed[first : first + _GAMES_PER_QUERY]
        stored = database.run(partial(games.heads, game_ids=[each.id for each in some]))
        for running in some:
            is_current = stored.get(running.id) == (running.game.seq, running.record)
            if not (is_current or running.is_gone):
                running.try_to_catch_up()
