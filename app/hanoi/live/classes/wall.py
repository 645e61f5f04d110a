"""One class as its teacher watches it: every student's game, sent in batches."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import gevent
from gevent.lock import Semaphore

from hanoi.engine import Refusal
from hanoi.live.classes.progress import Progress
from hanoi.live.games.lobby import Lobby
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json, Line, Message
from hanoi.store import classes
from hanoi.store.classes import ClassRecord, Student
from hanoi.store.database import now
from hanoi.turns import give_way, in_turns

_BATCH_SECONDS = 0.1


class Credentials(NamedTuple):
    """What someone has shown of themselves: their browser, and perhaps a key."""

    browser_hash: str | None
    key_hash: str | None

    def teach(self, record: ClassRecord) -> bool:
        return self.browser_hash == record.owner_hash or self.key_hash == record.key_hash


class _Desk(NamedTuple):
    student: Student
    running: RunningGame
    progress: Progress

    def view(self) -> Json:
        totals = self.running.totals
        return {
            "name": self.student.name,
            "number": self.student.number,
            "state": self.running.state,
            "connected": self.running.audience.everywhere.players > 0,
            "idle_ms": max(now() - self.running.played_at, 0),
            "stuck": self.progress.is_stuck,
            "remaining": self.progress.remaining,
            "solved": sorted(totals.best),
            "helps": totals.helps,
        }


@dataclass
class _Teacher:
    credentials: Credentials
    known_switches: Json
    # The games that changed since the last batch. A slow reader's batches merge here.
    owed: set[str] = field(default_factory=set)


class Wall:
    """It holds its students' games in memory, and ends when its last teacher has left."""

    def __init__(self, record: ClassRecord, lobby: Lobby, on_end: Callable[[], object]) -> None:
        self.is_stale = True
        self._record = record
        self._is_deleted = False
        self._lobby = lobby
        self._on_end = on_end
        self._desks: dict[str, _Desk] = {}
        self._teachers: dict[Line, _Teacher] = {}
        self._turn = Semaphore()
        self._arriving = 0
        gevent.spawn(self._run)

    def admit(self, line: Line, credentials: Credentials) -> Json:
        """Start sending changes down `line`, and return the wall as it stands."""
        self._arriving += 1
        try:
            self._read_store()
        finally:
            self._arriving -= 1
        if self._is_deleted:
            raise Refusal("not_found", "no_such_class")
        self._teachers[line] = _Teacher(credentials, switches_of(self._record))
        return self._view(list(self._desks))

    def dismiss(self, line: Line) -> None:
        self._teachers.pop(line, None)

    def _run(self) -> None:
        try:
            gevent.sleep(_BATCH_SECONDS)
            while self._teachers or self._arriving:
                # If the store is not answering, the next batch tries again.
                with suppress(Refusal):
                    if self.is_stale:
                        self._read_store()
                    for line in in_turns(list(self._teachers)):
                        if teacher := self._teachers.get(line):
                            self._update(line, teacher)
                gevent.sleep(_BATCH_SECONDS)
        finally:
            self._on_end()
            for desk in self._desks.values():
                desk.running.observers.discard(self._note_change)

    def _update(self, line: Line, teacher: _Teacher) -> None:
        if self._is_deleted or not teacher.credentials.teach(self._record):
            line.push(Message("class_gone", {"reason": "deleted" if self._is_deleted else "moved"}))
            self.dismiss(line)
            return
        has_news = teacher.owed or teacher.known_switches != switches_of(self._record)
        if has_news and not line.is_backed_up():
            changed = list(teacher.owed)
            teacher.owed, teacher.known_switches = set(), switches_of(self._record)
            line.push(Message("class_update", self._view(changed)))

    def _view(self, game_ids: list[str]) -> Json:
        desks = [self._desks[each] for each in game_ids if each in self._desks]
        desks.sort(key=lambda desk: desk.student.number)
        return {
            "players": [desk.view() for desk in desks],
            "removed": [each for each in game_ids if each not in self._desks],
            **switches_of(self._record),
        }

    def _read_store(self) -> None:
        code = self._record.code
        with self._turn:
            give_way()
            self.is_stale = False
            try:
                record, roster = self._lobby.database.run(
                    lambda connection: (
                        classes.find(connection, code),
                        classes.roster(connection, code),
                    )
                )
                self._record, self._is_deleted = record or self._record, record is None
                self._seat(roster)
            except Refusal:
                self.is_stale = True
                raise

    def _seat(self, roster: list[Student]) -> None:
        for game_id in self._desks.keys() - {student.game_id for student in roster}:
            self._desks.pop(game_id).running.observers.discard(self._note_change)
            self._owe(game_id)
        newcomers = [student for student in roster if student.game_id not in self._desks]
        for student, running in games_of(newcomers, self._lobby):
            self._desks[running.id] = _Desk(student, running, Progress(running.game))
            running.observers.add(self._note_change)
            self._owe(running.id)

    def _note_change(self, running: RunningGame) -> None:
        self._desks[running.id].progress.follow(running.game)
        self._owe(running.id)

    def _owe(self, game_id: str) -> None:
        for teacher in self._teachers.values():
            teacher.owed.add(game_id)


def switches_of(record: ClassRecord) -> Json:
    """What the teacher can change during a lesson."""
    return {"open": record.is_open, "hints": record.allows_help}


def games_of(roster: list[Student], lobby: Lobby) -> Iterator[tuple[Student, RunningGame]]:
    """Each student with their game, leaving out anyone who is removed meanwhile."""
    for student in in_turns(roster):
        try:
            yield student, lobby.open(student.game_id)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
