"""Queries on classes and their students. Each takes the connection of `Database.run`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, insert, select, update

from hanoi.engine import Puzzle, Refusal
from hanoi.store import games, owned
from hanoi.store.database import now
from hanoi.store.games import GameRecord
from hanoi.store.tables import classes, students, work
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
    lesson_ends_at: int = 0
    is_paused: bool = False
    part: str | None = None

    @property
    def is_lesson_on(self) -> bool:
        return now() < self.lesson_ends_at

    @property
    def puzzle(self) -> Puzzle | None:
        return owned.puzzle_of(self.is_campaign, self.rules, self.start, self.goal)


class Work(NamedTuple):
    """What a student has done in Learn, Write and Check. Failures are those in a row until now."""

    worked_at: int | None
    screen: str | None
    predict_right: int
    predict_asked: int
    write_verdict: str | None
    write_mistake: str | None
    write_attempts: int
    write_failures: int
    check_verdict: str | None
    check_attempts: int
    check_failures: int


class Student(NamedTuple):
    game_id: str
    number: int
    name: str
    work: Work


_STUDENT = (*students.c["game_id", "number", "name"], *work.c[Work._fields])
_ALL_STUDENTS = select(*_STUDENT).join_from(students, work)
_MEMBERSHIP = (
    select(*classes.c[ClassRecord._fields], *_STUDENT)
    .select_from(students.join(classes).join(work))
    .where(students.c.game_id == bindparam("id"))
)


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
    in_class = games_table.c.id.in_(game_ids_of(code))
    connection.execute(update(games_table).where(in_class).values(allows_help=is_allowed))
    return list(connection.scalars(game_ids_of(code)))


def transfer(connection: Connection, code: str, key_hash: str, owner_hash: str) -> bool:
    return owned.transfer(connection, classes.c.code, code, key_hash, owner_hash)


def roster(connection: Connection, code: str) -> list[Student]:
    return [_student_of(row) for row in connection.execute(_roster(code))]


def students_with(connection: Connection, game_ids: Sequence[str]) -> list[Student]:
    query = _ALL_STUDENTS.where(students.c.game_id.in_(game_ids))
    return [_student_of(row) for row in connection.execute(query)]


def student_of_browser(connection: Connection, code: str, owner_hash: str) -> Student | None:
    query = _roster(code).join(games_table).where(games_table.c.owner_hash == owner_hash)
    rows = connection.execute(query).all()
    return _student_of(rows[-1]) if rows else None


def membership_of(connection: Connection, game_id: str) -> tuple[ClassRecord, Student] | None:
    """The class and the student that a game belongs to, if it does."""
    row = connection.execute(_MEMBERSHIP, {"id": game_id}).first()
    size = len(ClassRecord._fields)
    return (ClassRecord._make(row[:size]), _student_of(row[size:])) if row else None


def enrol(
    connection: Connection,
    code: str,
    name: str,
    game: GameRecord,
    most: int,
    replaces: str | None = None,
) -> list[str]:
    """Add a student with a game. Returns the games that the same browser thereby gave up.

    If `replaces` is given, the browser may give up that game and no other.
    """
    # This write comes first: its lock serialises joining, closing and deleting.
    change(connection, code, last_number=classes.c.last_number + 1)
    record = find(connection, code)
    if record is None:
        raise Refusal("not_found", "no_such_class")
    held = None if replaces is None else student_of_browser(connection, code, game.owner_hash)
    if held and held.game_id != replaces:
        raise Refusal("already_joined", game=held.game_id, is_same_name=held.name == name)
    if not record.is_open:
        raise Refusal("class_closed")
    size = select(func.count()).where(students.c.class_code == code)
    if connection.execute(size).scalar_one() >= most:
        raise Refusal("class_closed", "class_full", limit=most)
    given_up = release(connection, code, game.owner_hash)
    games.add(connection, game._replace(allows_help=record.allows_help))
    student = {"game_id": game.id, "class_code": code, "number": record.last_number, "name": name}
    connection.execute(insert(students), student)
    connection.execute(insert(work), {"game_id": game.id})
    return given_up


def release(connection: Connection, code: str, owner_hash: str, keep: str = "") -> list[str]:
    """Take a browser's games in this class away from it, but for `keep`, and return their ids."""
    others = game_ids_of(code).where(students.c.game_id != keep)
    is_held = (games_table.c.owner_hash == owner_hash, games_table.c.id.in_(others))
    held = list(connection.scalars(select(games_table.c.id).where(*is_held)))
    if held:
        give_up = update(games_table).where(*is_held)
        connection.execute(give_up.values(owner_hash=_NOBODY, transfer_hash=None))
    return held


def _roster(code: str) -> Select[Any]:
    return _ALL_STUDENTS.where(students.c.class_code == code).order_by(students.c.number)


def _student_of(row: Sequence[Any]) -> Student:
    game_id, number, name, *done = row
    return Student(game_id, number, name, Work(*done))


def game_ids_of(code: str) -> Select[Any]:
    return select(students.c.game_id).where(students.c.class_code == code)
