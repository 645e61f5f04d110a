"""Queries on a browser's daily puzzles. Each takes the connection of `Database.run`."""

from sqlalchemy import Connection, exists, select

from hanoi.store.tables import games, results

_IS_SOLVED = exists().where(results.c.game_id == games.c.id)


def game_of_day(connection: Connection, owner_hash: str, day: str) -> str | None:
    """The id of the browser's first game of that day, taking solved games before others."""
    query = select(games.c.id).where(games.c.owner_hash == owner_hash, games.c.daily == day)
    first = query.order_by(_IS_SOLVED.desc(), games.c.created_at).limit(1)
    return next(iter(connection.scalars(first).all()), None)


def solved_days(connection: Connection, owner_hash: str) -> set[str]:
    is_solved_daily = games.c.owner_hash == owner_hash, games.c.daily.is_not(None), _IS_SOLVED
    return set(connection.scalars(select(games.c.daily).where(*is_solved_daily).distinct()))
