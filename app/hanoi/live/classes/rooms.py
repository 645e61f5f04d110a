"""The rooms that are open on this process, and passing each the changes that concern it."""

from hanoi.live.bus import ChangesMayBeMissed, ClassChanged, EventBus
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.classes.room import Room
from hanoi.live.games.games import Games
from hanoi.live.presence import Presence
from hanoi.store.classes import ClassRecord


class Rooms:
    def __init__(
        self,
        classrooms: Classrooms,
        lessons: Lessons,
        games: Games,
        presence: Presence,
        bus: EventBus,
    ) -> None:
        self._services = classrooms, lessons, games, presence
        self._by_code: dict[str, Room] = {}
        bus.listen(ClassChanged, self._class_changed)
        bus.listen(ChangesMayBeMissed, self._anything_changed)

    def of(self, record: ClassRecord) -> Room:
        """The class's one room. Admit a page to it before anything else can run."""
        code = record.code
        if code not in self._by_code:
            self._by_code[code] = Room(record, *self._services, lambda: self._by_code.pop(code))
        return self._by_code[code]

    def _class_changed(self, change: ClassChanged) -> None:
        if room := self._by_code.get(change.code):
            room.note_class_change()

    def _anything_changed(self, _change: ChangesMayBeMissed) -> None:
        for room in self._by_code.values():
            room.note_class_change()
