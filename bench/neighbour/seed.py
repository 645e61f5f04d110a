"""The costliest games, class and race that the limits allow, written straight into a database."""

import hashlib
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

# One secret is the teacher's key, every game's key, and the cookie of the long games' owner.
KEY = "k" * 32
CLASS = "CDFHJK"
LONG_ROUND = "LongRound000"
MANY_ROUNDS = [f"ManyRounds{number:02}" for number in range(5)]
RACE = "LongRace0000"
RACERS = [f"LongRacer{number:03}" for number in range(8)]
STUDENTS = [f"Student{number:05}" for number in range(500)]

_COMMANDS_PER_GAME = 50_000
_COMMANDS_PER_STUDENT = 2000
_DIGEST = hashlib.sha256(KEY.encode()).hexdigest()
_OWNED = "created_at, owner_hash, key_hash, is_campaign, rules, start, goal"


def fill(database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        _add_game(connection, LONG_ROUND, 10, islice(_longest_way(10, "ABC"), _COMMANDS_PER_GAME))
        for game in MANY_ROUNDS:
            _add_game(connection, game, 1, islice(cycle(["AC", "restart"]), _COMMANDS_PER_GAME))
            connection.executemany(
                "INSERT INTO results (game_id, seq, disks, is_standard, steps, minimum, perfect)"
                " VALUES (?, ?, 1, 1, 1, 1, 1)",
                ((game, seq) for seq in range(1, _COMMANDS_PER_GAME, 2)),
            )
        connection.execute(
            f"INSERT INTO classes (code, title, allows_help, is_open, last_number, {_OWNED})"
            " VALUES (?, 'Large', 1, 1, 500, ?, ?, ?, ?, ?, ?, ?)",
            (CLASS, *_owned(10, _DIGEST)),
        )
        moves = list(islice(_longest_way(10, "ABC"), _COMMANDS_PER_STUDENT))
        for number, game in enumerate(STUDENTS, 1):
            _add_game(connection, game, 10, moves, owner=game)
            connection.execute(
                "INSERT INTO students (game_id, class_code, number, name) VALUES (?, ?, ?, ?)",
                (game, CLASS, number, game),
            )
        # The first release has no races, and keeps no work.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'races'").fetchone():
            _add_race(connection)
            connection.execute("INSERT INTO work (game_id) SELECT game_id FROM students")


def _add_race(connection: sqlite3.Connection) -> None:
    connection.execute(
        "INSERT INTO races (id, created_at, is_scramble, rules, start, goal)"
        " VALUES (?, 0, 0, 'classic', ?, ?)",
        (RACE, "A" * 10, "C" * 10),
    )
    moves = list(islice(_longest_way(10, "ABC"), _COMMANDS_PER_GAME))
    for number, game in enumerate(RACERS, 1):
        _add_game(connection, game, 10, moves, owner=game)
        connection.execute(
            "UPDATE games SET race_id = ?, racer_number = ?, starts_at = 1 WHERE id = ?",
            (RACE, number, game),
        )


def _longest_way(disks: int, pegs: str) -> Iterator[str]:
    """A solution that passes through every position once, so that a review can reuse nothing."""
    if disks:
        yield from _longest_way(disks - 1, pegs)
        yield pegs[:2]
        yield from _longest_way(disks - 1, pegs[::-1])
        yield pegs[1:]
        yield from _longest_way(disks - 1, pegs)


def _owned(disks: int, owner: str) -> tuple[object, ...]:
    return int(time.time() * 1000), owner, _DIGEST, False, "classic", "A" * disks, "C" * disks


def _add_game(
    connection: sqlite3.Connection, game: str, disks: int, log: Iterable[str], owner: str = _DIGEST
) -> None:
    row = _owned(disks, owner)
    connection.execute(
        f"INSERT INTO games (id, {_OWNED}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game, *row)
    )
    connection.executemany(
        "INSERT INTO commands (game_id, seq, name, detail, at) VALUES (?, ?, ?, ?, ?)",
        (
            (game, seq, *(("move", each) if each.isupper() else (each, "")), row[0])
            for seq, each in enumerate(log, 1)
        ),
    )
