"""One race as it is followed on this process: its games are held, and each change is told."""

from collections.abc import Callable

import gevent

from hanoi.engine import Refusal
from hanoi.live.connection import Json, Message
from hanoi.live.races.race import Race
from hanoi.live.races.races import Races
from hanoi.live.subscriber import Subscriber
from hanoi.scheduler import yield_to_others, yielding

# After telling a group, pause. The changes that come meanwhile are told as one.
_LEAST_PAUSE_SECONDS = 0.02
_PAUSE_PER_FOLLOWER_SECONDS = 0.0001
_RETRY_SECONDS = 1.0


class _Group:
    """Headcounts who are told together. The more they are, the less often."""

    def __init__(self, view: Callable[[], Json], *, is_urgent: bool) -> None:
        self.followers: set[Subscriber] = set()
        self._is_urgent = is_urgent
        self._view = view
        self._has_news = self._is_telling = False

    def note_change(self) -> None:
        self._has_news = True
        if self.followers and not self._is_telling:
            self._is_telling = True
            gevent.spawn(self._tell)

    def _tell(self) -> None:
        try:
            while self._has_news:
                yield_to_others(is_urgent=self._is_urgent)
                self._has_news = False
                message = Message("race", self._view())
                for follower in yielding(list(self.followers)):
                    if follower in self.followers:
                        follower.tell(message)
                crowd_pause = len(self.followers) * _PAUSE_PER_FOLLOWER_SECONDS
                gevent.sleep(max(crowd_pause, _LEAST_PAUSE_SECONDS))
        finally:
            self._is_telling = False


class Track:
    """It ends when its last follower has left."""

    def __init__(self, race: Race, races: Races, on_end: Callable[[], object]) -> None:
        self._race = Race(race.record, [])
        self._races = races
        self._on_end = on_end
        # Apart, so that a crowd of watchers never slows the news between rivals.
        self._racers = _Group(self.view, is_urgent=True)
        self._watchers = _Group(self.view, is_urgent=False)
        self._must_read = self._is_reading = False
        self._hold(race)

    def view(self) -> Json:
        return self._race.view()

    def admit(self, follower: Subscriber) -> None:
        is_racer = any(follower in each.audience.players for each in self._race.games)
        (self._watchers if is_racer else self._racers).followers.discard(follower)
        (self._racers if is_racer else self._watchers).followers.add(follower)

    def dismiss(self, follower: Subscriber) -> None:
        self._racers.followers.discard(follower)
        self._watchers.followers.discard(follower)
        if not self._is_followed:
            self._on_end()
            self._hold(Race(self._race.record, []))

    def note_game_change(self) -> None:
        self._racers.note_change()
        self._watchers.note_change()

    def note_race_change(self) -> None:
        self._must_read = True
        if not self._is_reading:
            self._is_reading = True
            gevent.spawn(self._read)

    @property
    def _is_followed(self) -> bool:
        return bool(self._racers.followers or self._watchers.followers)

    def _read(self) -> None:
        try:
            while self._must_read and self._is_followed:
                yield_to_others()
                self._must_read = False
                self._read_once()
        finally:
            self._is_reading = False

    def _read_once(self) -> None:
        try:
            race = self._races.open(self._race.record.id)
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self._must_read = True
                gevent.sleep(_RETRY_SECONDS)
            return
        if self._is_followed and race != self._race:
            self._hold(race)
            self.note_game_change()

    def _hold(self, race: Race) -> None:
        """Pinned games are kept up to date with the other processes."""
        before, self._race = self._race, race
        for running in race.games:
            running.pin()
        for running in before.games:
            running.unpin()
