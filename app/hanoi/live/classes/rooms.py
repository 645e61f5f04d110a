"""The rooms that are open on this process, and passing each the changes that concern it."""

from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.classes.room import Room
from hanoi.live.feed import ChangesMayBeMissed, ClassChanged, Feed
from hanoi.live.games.lobby import Lobby
from hanoi.live.whereabouts import Whereabouts
from hanoi.store.classes import ClassRecord


class Rooms:
    def __init__(
        self,
        classrooms: Classrooms,
        lessons: Lessons,
        lobby: Lobby,
        whereabouts: Whereabouts,
        feed: Feed,
    ) -> None:
        self._services = classrooms, lessons, lobby, whereabouts
        self._by_code: dict[str, Room] = {}
        feed.listen(ClassChanged, self._class_changed)
        feed.listen(ChangesMayBeMissed, self._anything_changed)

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
