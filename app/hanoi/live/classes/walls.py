"""The walls that are open on this process, and passing each the changes that concern it."""

from hanoi.live.bus import (
    ChangesMayBeMissed,
    ClassChanged,
    EventBus,
    GameChanged,
    PageChanged,
    WorkChanged,
)
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.classes.wall import Wall
from hanoi.live.presence import Presence
from hanoi.store.classes import ClassRecord


class Walls:
    def __init__(
        self, classrooms: Classrooms, lessons: Lessons, presence: Presence, bus: EventBus
    ) -> None:
        self._services = classrooms, lessons, presence
        self._by_code: dict[str, Wall] = {}
        self._by_game: dict[str, Wall] = {}
        bus.listen(GameChanged, self._student_changed)
        bus.listen(PageChanged, self._student_changed)
        bus.listen(WorkChanged, self._work_changed)
        bus.listen(ClassChanged, self._class_changed)
        bus.listen(ChangesMayBeMissed, self._anything_changed)

    def of(self, record: ClassRecord) -> Wall:
        """The class's one wall, which all its teacher's devices share."""
        code = record.code
        if code not in self._by_code:
            self._by_code[code] = Wall(
                record, *self._services, self._by_game, on_end=lambda: self._by_code.pop(code)
            )
        return self._by_code[code]

    def _student_changed(self, change: GameChanged | PageChanged) -> None:
        if wall := self._by_game.get(change.game_id):
            wall.note_student_change(change.game_id)

    def _work_changed(self, change: WorkChanged) -> None:
        if wall := self._by_game.get(change.game_id):
            wall.note_work(change.game_id)

    def _class_changed(self, change: ClassChanged) -> None:
        if wall := self._by_code.get(change.code):
            wall.note_class_change()

    def _anything_changed(self, _change: ChangesMayBeMissed) -> None:
        for wall in self._by_code.values():
            wall.note_class_change()
