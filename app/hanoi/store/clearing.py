"""Deleting old games, a few at a time so that a running server is never kept waiting."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import ColumnElement, Connection, delete, func, select

from hanoi.store.database import Database, now
from hanoi.store.games import HAS_A_MOVE, IS_IN_A_CLASS, last_played
from hanoi.store.tables import classes, games, students

_DAY_MS = 24 * 3600 * 1000
_GAMES_PER_TRANSACTION = 200


def unplayed(days: int) -> ColumnElement[bool]:
    """Games outside a class, made that long ago, in which nobody ever moved."""
    return (games.c.created_at < _ago(days)) & ~HAS_A_MOVE & ~IS_IN_A_CLASS


def idle(days: int) -> ColumnElement[bool]:
    """Games outside a class in which nothing has happened for that long."""
    return (last_played() < _ago(days)) & ~IS_IN_A_CLASS


def count_games(connection: Connection, which: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(games).where(which)).scalar_one()


def clear_games(database: Database, which: ColumnElement[bool]) -> Iterator[int]:
    """Delete the games, yielding after each transaction how many went."""
    last_id: str | None = ""
    while last_id is not None:
        last_id, deleted = database.run(partial(_clear_some, which=which, after=last_id))
        yield deleted


def idle_classes(connection: Connection, days: int) -> list[str]:
    """The codes of the classes in which nothing has happened for that long."""
    active = select(students.c.class_code).join(games).where(last_played() >= _ago(days))
    is_idle = (classes.c.created_at < _ago(days)) & classes.c.code.not_in(active)
    return list(connection.scalars(select(classes.c.code).where(is_idle)))


def _clear_some(
    connection: Connection, which: ColumnElement[bool], after: str
) -> tuple[str | None, int]:
    page = select(games.c.id, which).where(games.c.id > after).order_by(games.c.id)
    rows = connection.execute(page.limit(_GAMES_PER_TRANSACTION)).all()
    deleted = 0
    if doomed := [game_id for game_id, is_doomed in rows if is_doomed]:
        # The condition is asked again, since someone may have moved just now.
        deleted = connection.execute(delete(games).where(games.c.id.in_(doomed), which)).rowcount
    return rows[-1][0] if rows else None, deleted


def _ago(days: int) -> int:
    return now() - days * _DAY_MS
