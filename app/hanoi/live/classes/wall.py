"""One class as its teacher watches it: every student's game, sent in batches."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import gevent
from gevent.lock import Semaphore

from hanoi.engine import Refusal
from hanoi.live.classes import views
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.credentials import Credentials
from hanoi.live.classes.progress import Progress
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json, Line, Message
from hanoi.store.classes import ClassRecord, Student
from hanoi.turns import give_way, in_turns

_BATCH_SECONDS = 0.1


class _Tile(NamedTuple):
    student: Student
    running: RunningGame
    progress: Progress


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
        wall_of_game: "dict[str, Wall]",
        on_end: Callable[[], object],
    ) -> None:
        self._record = record
        self._classrooms = classrooms
        self._wall_of_game = wall_of_game
        self._on_end = on_end
        self._must_read_class = True
        self._is_deleted = False
        self._tiles: dict[str, _Tile] = {}
        self._teachers: dict[Line, _Teacher] = {}
        self._teachers_arriving = 0
        self._reading = Semaphore()
        gevent.spawn(self._keep_sending)

    def admit(self, line: Line, credentials: Credentials) -> Json:
        """Start sending changes down `line`, and return the wall as it stands."""
        self._teachers_arriving += 1
        try:
            self._read_class()
        finally:
            self._teachers_arriving -= 1
        if self._is_deleted:
            raise Refusal("not_found", "no_such_class")
        self._teachers[line] = _Teacher(credentials, views.switches(self._record))
        return self._batch(list(self._tiles))

    def dismiss(self, line: Line) -> None:
        self._teachers.pop(line, None)

    def note_class_change(self) -> None:
        self._must_read_class = True

    def note_game_change(self, game_id: str) -> None:
        if tile := self._tiles.get(game_id):
            tile.progress.follow(tile.running.game)
        for teacher in self._teachers.values():
            teacher.unsent.add(game_id)

    def _keep_sending(self) -> None:
        try:
            gevent.sleep(_BATCH_SECONDS)
            while self._teachers or self._teachers_arriving:
                # If the store is not answering, the next batch tries again.
                with suppress(Refusal):
                    if self._must_read_class:
                        self._read_class()
                    for line in in_turns(list(self._teachers)):
                        if teacher := self._teachers.get(line):
                            self._update(line, teacher)
                gevent.sleep(_BATCH_SECONDS)
        finally:
            self._on_end()
            for game_id in list(self._tiles):
                self._remove_tile(game_id)

    def _update(self, line: Line, teacher: _Teacher) -> None:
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
        return {
            "players": [views.player(*tile) for tile in tiles],
            "removed": [each for each in game_ids if each not in self._tiles],
            **views.switches(self._record),
        }

    def _read_class(self) -> None:
        with self._reading:
            give_way()  # Many may have been waiting for the lock.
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
        newcomers = [student for student in roster if student.game_id not in self._tiles]
        for student, running in self._classrooms.games_of(newcomers):
            self._tiles[running.id] = _Tile(student, running, Progress(running.game))
            self._wall_of_game[running.id] = self
            running.pin()  # This is a change, so the teachers hear of the new tile.

    def _remove_tile(self, game_id: str) -> None:
        self._tiles.pop(game_id).running.unpin()
        del self._wall_of_game[game_id]
