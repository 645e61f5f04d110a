"""The pages that one class's students have open on this process, and telling them the steering."""

from collections.abc import Callable
from typing import NamedTuple

import gevent
from gevent.event import Event

from hanoi.engine import Refusal
from hanoi.live.classes import views
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.connection import Connection, Json, Message
from hanoi.live.games.games import Games
from hanoi.live.presence import Page, Presence
from hanoi.scheduler import yield_to_others, yielding
from hanoi.store.classes import ClassRecord
from hanoi.store.database import now

# After reading the class, pause. The changes that come meanwhile are read as one.
_PAUSE_SECONDS = 0.1
_RETRY_SECONDS = 1.0


class Attendee(NamedTuple):
    game_id: str
    # The browser at which the student must stay seated. None for a script with the game's key.
    browser_hash: str | None


class Room:
    """It ends when its last page has closed."""

    def __init__(
        self,
        record: ClassRecord,
        classrooms: Classrooms,
        lessons: Lessons,
        games: Games,
        presence: Presence,
        on_end: Callable[[], object],
    ) -> None:
        self._record = record
        self._classrooms = classrooms
        self._lessons = lessons
        self._games = games
        self._presence = presence
        self._on_end = on_end
        # Each page, with the steering that it was last told.
        self._pages: dict[Connection, tuple[Attendee, Json]] = {}
        self._has_news = Event()
        gevent.spawn(self._keep_level)

    def admit(self, line: Connection, attendee: Attendee, page: Page, steering: Json) -> None:
        """`steering` is what the page is about to be told. If it is out of date, more follows."""
        if line in self._pages and self._pages[line][0].game_id != attendee.game_id:
            self.dismiss(line)
        self._pages[line] = attendee, steering
        self._presence.open(attendee.game_id, line, page)
        self._has_news.set()

    def dismiss(self, line: Connection) -> None:
        if found := self._pages.pop(line, None):
            self._presence.close(found[0].game_id, line)
            if not self._pages:
                self._has_news.set()

    def note_use(self, line: Connection) -> str | None:
        """A student works on this page. Returns their game's id, if the page is in the room."""
        if line not in self._pages:
            return None
        game_id = self._pages[line][0].game_id
        self._presence.turn_to(game_id, line)
        return game_id

    def note_class_change(self) -> None:
        self._has_news.set()

    def _keep_level(self) -> None:
        try:
            while self._pages:
                self._has_news.clear()
                try:
                    self._read_and_tell()
                except Refusal:  # The store is not answering.
                    gevent.sleep(_RETRY_SECONDS)
                    continue
                gevent.sleep(_PAUSE_SECONDS)
                self._has_news.wait(self._seconds_to_next_look())
        finally:
            self._on_end()

    def _seconds_to_next_look(self) -> float | None:
        """Nothing announces the end of a lesson, so the room looks for itself when it is due."""
        if any(told["on"] for _, told in self._pages.values()):
            return max(self._record.lesson_ends_at - now(), 0) / 1000
        return None

    def _read_and_tell(self) -> None:
        yield_to_others()
        # A page that comes during the reading may be newer than what is read.
        pages = dict(self._pages)
        owners = self._lessons.browsers_of_students(self._record.code)
        record = self._classrooms.find(self._record.code)
        self._record = record or self._record
        steering = views.steering(self._record)
        message, resumed = Message("lesson", steering), []
        for line, (attendee, told) in yielding(list(pages.items())):
            if self._pages.get(line) is not pages[line]:
                continue
            if reason := _reason_to_go(attendee, owners) if record else "deleted":
                line.push(Message("lesson_over", {"reason": reason}))
                self.dismiss(line)
            elif told != steering:
                self._pages[line] = attendee, steering
                line.push(message)
                if told["paused"] and not steering["on"]:
                    resumed.append(attendee.game_id)
        self._games.catch_up(resumed)


def _reason_to_go(attendee: Attendee, owners: dict[str, str | None]) -> str | None:
    if attendee.game_id not in owners:
        return "removed"
    return None if attendee.browser_hash in (None, owners[attendee.game_id]) else "left"
