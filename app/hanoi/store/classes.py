"""Queries on classes and their students. Each takes the connection of `Database.run`."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, insert, select, update

from hanoi.engine import Puzzle, Refusal
from hanoi.store import games, owned
from hanoi.store.games import GameRecord
from hanoi.store.tables import classes, students
from hanoi.store.tables import games as games_table

# The owner of a game that its browser has given up. No digest equals it.
_NOBODY = ""


class ClassRecord(NamedTuple):
    """A row of `classes`."""

    code: str
    title: str
    created_at: int
    owner_hash: str
    key_hash: str
    transfer_hash: str | None
    is_campaign: bool
    rules: str
    start: str
    goal: str
    allows_help: bool
    is_open: bool = True
    last_number: int = 0

    @property
    def puzzle(self) -> Puzzle | None:
        return owned.puzzle_of(self.is_campaign, self.rules, self.start, self.goal)


class Student(NamedTuple):
    game_id: str
    number: int
    name: str


def add(connection: Connection, record: ClassRecord) -> None:
    connection.execute(insert(classes), record._asdict())


def find(connection: Connection, code: str) -> ClassRecord | None:
    row = connection.execute(select(classes).where(classes.c.code == code)).first()
    return ClassRecord(**row._mapping) if row else None


def owned_by(connection: Connection, owner_hash: str, limit: int) -> list[dict[str, Any]]:
    """A browser's classes, the newest first, each with its number of students."""
    size = select(func.count()).where(students.c.class_code == classes.c.code).scalar_subquery()
    query = (
        select(*classes.c["code", "title", "created_at"], size.label("students"))
        .where(classes.c.owner_hash == owner_hash)
        .order_by(classes.c.created_at.desc())
    )
    return [dict(row) for row in connection.execute(query.limit(limit)).mappings()]


def joined_by(connection: Connection, owner_hash: str, limit: int) -> list[dict[str, Any]]:
    """The classes in which a browser holds a game, the last joined first."""
    query = (
        select(*classes.c["code", "title"], games_table.c.created_at)
        .select_from(classes.join(students).join(games_table))
        .where(games_table.c.owner_hash == owner_hash)
        .order_by(games_table.c.created_at.desc())
    )
    return [dict(row) for row in connection.execute(query.limit(limit)).mappings()]


def change(connection: Connection, code: str, **values: object) -> None:
    connection.execute(update(classes).where(classes.c.code == code).values(**values))


def allow_help(connection: Connection, code: str, *, is_allowed: bool) -> list[str]:
    """Switch help for the class and for each of its games, and return the games' ids."""
    change(connection, code, allows_help=is_allowed)  # Waits for anyone who is joining just now.
    in_class = games_table.c.id.in_(_game_ids(code))
    connection.execute(update(games_table).where(in_class).values(allows_help=is_allowed))
    return list(connection.scalars(_game_ids(code)))


def transfer(connection: Connection, code: str, key_hash: str, owner_hash: str) -> bool:
    return owned.transfer(connection, classes.c.code, code, key_hash, owner_hash)


def roster(connection: Connection, code: str) -> list[Student]:
    return [Student._make(row) for row in connection.execute(_roster(code))]


def student_of_browser(connection: Connection, code: str, owner_hash: str) -> Student | None:
    query = _roster(code).join(games_table).where(games_table.c.owner_hash == owner_hash)
    rows = connection.execute(query).all()
    return Student._make(rows[-1]) if rows else None


def place_of(connection: Connection, game_id: str) -> tuple[ClassRecord, Student] | None:
    """The class and the student that a game belongs to, if it does."""
    row = connection.execute(select(students).where(students.c.game_id == game_id)).first()
    record = find(connection, row.class_code) if row else None
    return (record, Student(game_id, row.number, row.name)) if row and record else None


def enrol(connection: Connection, code: str, name: str, game: GameRecord, most: int) -> list[str]:
    """Add a student with a game. Returns the games that the same browser thereby gave up."""
    # This write comes first: its lock makes joining, closing and deleting take turns.
    change(connection, code, last_number=classes.c.last_number + 1)
    record = find(connection, code)
    if record is None:
        raise Refusal("not_found", "no_such_class")
    if not record.is_open:
        raise Refusal("class_closed")
    size = select(func.count()).where(students.c.class_code == code)
    if connection.execute(size).scalar_one() >= most:
        raise Refusal("class_closed", "class_full", limit=most)
    given_up = release(connection, code, game.owner_hash)
    games.add(connection, game._replace(allows_help=record.allows_help))
    student = Student(game.id, record.last_number, name)
    connection.execute(insert(students), student._asdict() | {"class_code": code})
    return given_up


def release(connection: Connection, code: str, owner_hash: str, keep: str = "") -> list[str]:
    """Take a browser's games in this class away from it, but for `keep`, and return their ids."""
    others = _game_ids(code).where(students.c.game_id != keep)
    is_held = (games_table.c.owner_hash == owner_hash, games_table.c.id.in_(others))
    held = list(connection.scalars(select(games_table.c.id).where(*is_held)))
    if held:
        give_up = update(games_table).where(*is_held)
        connection.execute(give_up.values(owner_hash=_NOBODY, transfer_hash=None))
    return held


def _roster(code: str) -> Select[Any]:
    query = select(*students.c["game_id", "number", "name"]).where(students.c.class_code == code)
    return query.order_by(students.c.number)


def _game_ids(code: str) -> Select[Any]:
    return select(students.c.game_id).where(students.c.class_code == code)
