"""A race as it is followed. Its racers have a topic of their own, which no crowd can slow."""

from hanoi.live.connection import Message
from hanoi.live.races.race import Race
from hanoi.live.races.races import Races
from hanoi.live.topics import Topic
from hanoi.scheduler import Queue

_LEAST_PAUSE_SECONDS = 0.02
_PAUSE_PER_SUBSCRIBER_SECONDS = 0.0001


class RaceTopic(Topic[None]):
    kind = "race"

    race: Race

    def __init__(self, race_id: str, races: Races) -> None:
        super().__init__(race_id)
        self._races = races

    def read(self, stale: set[str]) -> None:
        race = self._races.open(self.id)
        if self.subscriptions and race != self.race:
            self.mark_changed(self.id)
        self.race, self.games = race, {running.id: running for running in race.games}

    def update(self, changed: list[str]) -> Message:
        return Message("race", self.race.view())

    def pause_seconds(self) -> float:
        return max(len(self.subscriptions) * _PAUSE_PER_SUBSCRIBER_SECONDS, _LEAST_PAUSE_SECONDS)


class RacersTopic(RaceTopic):
    queue = Queue.MOVES

    _started = 0

    def read(self, stale: set[str]) -> None:
        """Also starts racers here who were waiting when a rival pressed Start.

        The rival's process leaves them out if it cannot know of them, as when Redis is down.
        """
        super().read(stale)
        started = sum(each.record.starts_at is not None for each in self.race.games)
        if started > self._started:
            for running in self.race.games:
                is_here = not running.audience.players.isdisjoint(self.subscriptions)
                if is_here and running.record.starts_at is None:
                    self._races.start(self.race, running)
        self._started = started
