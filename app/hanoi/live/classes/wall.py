"""One class as its teacher watches it: every student's game, sent in batches."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import gevent
from gevent.lock import Semaphore

from hanoi.engine import Refusal
from hanoi.live import limits
from hanoi.live.classes import views
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.connection import Connection, Json, Message
from hanoi.live.credentials import Credentials
from hanoi.live.games.running import RunningGame
from hanoi.live.presence import Presence
from hanoi.scheduler import yield_to_others, yielding
from hanoi.store.classes import ClassRecord, Student

_BATCH_SECONDS = 0.1
# An open wall keeps the lesson on. It says so this often in a lesson's length: once a minute.
_EXTENSIONS_PER_LESSON = 120


class _Tile(NamedTuple):
    student: Student
    running: RunningGame


@dataclass
class _Teacher:
    credentials: Credentials
    known_switches: Json
    # The games that changed since this teacher's last batch. A slow reader's batches merge here.
    unsent: set[str] = field(default_factory=set)


class Wall:
    """It holds its students' games in memory, and ends when its last teacher has left."""

    def __init__(
        self,
        record: ClassRecord,
        classrooms: Classrooms,
        lessons: Lessons,
        presence: Presence,
        wall_of_game: "dict[str, Wall]",
        on_end: Callable[[], object],
    ) -> None:
        self._record = record
        self._classrooms = classrooms
        self._lessons = lessons
        self._presence = presence
        self._wall_of_game = wall_of_game
        self._on_end = on_end
        self._must_read_class = True
        self._with_unread_work: set[str] = set()
        self._extension_due = 0.0
        self._is_deleted = False
        self._tiles: dict[str, _Tile] = {}
        self._teachers: dict[Connection, _Teacher] = {}
        self._teachers_arriving = 0
        self._reading = Semaphore()
        gevent.spawn(self._keep_sending)

    def admit(self, line: Connection, credentials: Credentials) -> Json:
        """Start sending changes down `line`, and return the wall as it stands."""
        self._teachers_arriving += 1
        try:
            self._extend_lesson()
            self._read_class()
        finally:
            self._teachers_arriving -= 1
        if self._is_deleted:
            raise Refusal("not_found", "no_such_class")
        self._teachers[line] = _Teacher(credentials, views.switches(self._record))
        return self._batch(list(self._tiles))

    def dismiss(self, line: Connection) -> None:
        self._teachers.pop(line, None)

    def note_class_change(self) -> None:
        self._must_read_class = True

    def note_student_change(self, game_id: str) -> None:
        for teacher in self._teachers.values():
            teacher.unsent.add(game_id)

    def note_work(self, game_id: str) -> None:
        self._with_unread_work.add(game_id)

    def _keep_sending(self) -> None:
        try:
            gevent.sleep(_BATCH_SECONDS)
            while self._teachers or self._teachers_arriving:
                # If the store is not answering, the next batch tries again.
                with suppress(Refusal):
                    self._extend_lesson()
                    if self._must_read_class:
                        self._read_class()
                    self._read_work()
                    for line in yielding(list(self._teachers)):
                        if teacher := self._teachers.get(line):
                            self._update(line, teacher)
                gevent.sleep(_BATCH_SECONDS)
        finally:
            self._on_end()
            for game_id in list(self._tiles):
                self._remove_tile(game_id)
        with suppress(Refusal):  # The lesson's last two hours count from now.
            self._lessons.extend(self._record.code)

    def _update(self, line: Connection, teacher: _Teacher) -> None:
        if self._is_deleted or not teacher.credentials.is_teacher_of(self._record):
            line.push(Message("class_gone", {"reason": "deleted" if self._is_deleted else "moved"}))
            self.dismiss(line)
            return
        switches = views.switches(self._record)
        if (teacher.unsent or teacher.known_switches != switches) and not line.is_backed_up():
            changed = list(teacher.unsent)
            teacher.unsent, teacher.known_switches = set(), switches
            line.push(Message("class_update", self._batch(changed)))

    def _batch(self, game_ids: list[str]) -> Json:
        tiles = [self._tiles[each] for each in game_ids if each in self._tiles]
        tiles.sort(key=lambda tile: tile.student.number)
        page_of = self._presence.page_of
        return {
            "players": [views.player(*tile, page_of(tile.running.id)) for tile in tiles],
            "removed": [each for each in game_ids if each not in self._tiles],
            **views.switches(self._record),
        }

    def _extend_lesson(self) -> None:
        if time.monotonic() >= self._extension_due:
            self._lessons.extend(self._record.code)
            self._extension_due = time.monotonic() + limits.LESSON_SECONDS / _EXTENSIONS_PER_LESSON
            self._must_read_class = True

    def _read_work(self) -> None:
        if not self._with_unread_work:
            return
        with self._reading:
            unread, self._with_unread_work = self._with_unread_work, set()
            try:
                self._update_students(self._classrooms.students_with(list(unread)))
            except Refusal:
                self._with_unread_work |= unread
                raise

    def _read_class(self) -> None:
        with self._reading:
            yield_to_others()  # Many may have been waiting for the lock.
            self._must_read_class = False
            try:
                record = self._classrooms.find(self._record.code)
                self._record, self._is_deleted = record or self._record, record is None
                self._match_tiles_to(self._classrooms.roster(self._record.code))
            except Refusal:
                self._must_read_class = True
                raise

    def _match_tiles_to(self, roster: list[Student]) -> None:
        for game_id in self._tiles.keys() - {student.game_id for student in roster}:
            self._remove_tile(game_id)
        self._update_students(roster)
        newcomers = [student for student in roster if student.game_id not in self._tiles]
        for student, running in self._classrooms.games_of(newcomers):
            self._tiles[running.id] = _Tile(student, running)
            self._wall_of_game[running.id] = self
            running.pin()  # This is a change, so the teachers hear of the new tile.
            self.note_work(running.id)  # Some may have come while the games were being loaded.

    def _update_students(self, students: list[Student]) -> None:
        for student in students:
            tile = self._tiles.get(student.game_id)
            if tile and tile.student != student:
                self._tiles[student.game_id] = tile._replace(student=student)
                self.note_student_change(student.game_id)

    def _remove_tile(self, game_id: str) -> None:
        self._tiles.pop(game_id).running.unpin()
        del self._wall_of_game[game_id]
