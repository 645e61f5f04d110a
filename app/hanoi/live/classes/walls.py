"""The walls that are open on this process, and passing each the changes that concern it."""

from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.wall import Wall
from hanoi.live.feed import ChangesMayBeMissed, ClassChanged, Feed, GameChanged
from hanoi.store.classes import ClassRecord


class Walls:
    def __init__(self, classrooms: Classrooms, feed: Feed) -> None:
        self._classrooms = classrooms
        self._by_code: dict[str, Wall] = {}
        self._by_game: dict[str, Wall] = {}
        feed.listen(GameChanged, self._game_changed)
        feed.listen(ClassChanged, self._class_changed)
        feed.listen(ChangesMayBeMissed, self._anything_changed)

    def of(self, record: ClassRecord) -> Wall:
        """The class's one wall, which all its teacher's devices share."""
        code = record.code
        if code not in self._by_code:
            self._by_code[code] = Wall(
                record, self._classrooms, self._by_game, on_end=lambda: self._by_code.pop(code)
            )
        return self._by_code[code]

    def _game_changed(self, change: GameChanged) -> None:
        if wall := self._by_game.get(change.game_id):
            wall.note_game_change(change.game_id)

    def _class_changed(self, change: ClassChanged) -> None:
        if wall := self._by_code.get(change.code):
            wall.note_class_change()

    def _anything_changed(self, _change: ChangesMayBeMissed) -> None:
        for wall in self._by_code.values():
            wall.note_class_change()
