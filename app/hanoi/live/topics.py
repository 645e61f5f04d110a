"""Following something live: a class's wall, a lesson or a race.

A feature subclasses `Topic` to say what to read and what to send. Subscribing, waking, batching,
slow readers and ending are handled here. A game's own moves take a shorter way: see `Audience`.
"""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar, cast

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from hanoi.engine import Refusal
from hanoi.live.bus import (
    ChangesMayBeMissed,
    ClassChanged,
    EventBus,
    GameChanged,
    PageChanged,
    RaceChanged,
    WorkChanged,
)
from hanoi.live.connection import Message
from hanoi.live.games.running import RunningGame
from hanoi.live.subscriber import Subscriber
from hanoi.scheduler import Queue, yield_to_others, yielding

# For a slow reader, or a store that is not answering.
_RETRY_SECONDS = 0.5

# What a feature needs to know of each subscriber, such as which student they are.
Details = TypeVar("Details")
T = TypeVar("T", bound="Topic[Any]")
# The topics that must hear of each id: a class's, a race's or a game's.
_Index = dict[str, set["Topic[Any]"]]


@dataclass
class _Subscription(Generic[Details]):
    details: Details
    seen_version: int


class Topic(ABC, Generic[Details]):
    """One thing that clients follow on this process. It ends when the last of them has left."""

    # A client follows at most one topic of each kind.
    kind: ClassVar[str]
    queue: ClassVar[Queue] = Queue.EVENTS

    def __init__(self, topic_id: str) -> None:
        self.id = topic_id
        # `read` puts here, by id, the games whose changes are the topic's changes too.
        self.games: dict[str, RunningGame] = {}
        # `read` may ask to be called again at this `time.monotonic()`, with or without news.
        self.next_read_at = math.inf
        self.is_deleted = False
        self.subscriptions: dict[Subscriber, _Subscription[Details]] = {}
        self._stale: set[str] = set()
        self._version = 0
        self._changed_in_version: dict[str, int] = {}
        self._has_news = Event()
        self._reading = Semaphore()
        self._arriving = 0
        self._pinned: dict[str, RunningGame] = {}
        self._index: _Index = {}

    # What a feature says

    @abstractmethod
    def read(self, stale: set[str]) -> None:
        """Read from the store. `stale` has the ids, its own or its games', that may be outdated.

        A `Refusal` with the code `not_found` sets `is_deleted`. Any other is tried again.
        """

    @abstractmethod
    def update(self, changed: list[str]) -> Message:
        """What to send to someone who has yet to hear of the changes to these ids."""

    def farewell(self, details: Details) -> Message | None:
        """The last message for a subscriber who may follow no longer, or None if they may."""
        return None

    def pause_seconds(self) -> float:
        """After each update. The changes that come meanwhile are sent as one."""
        return 0.1

    def on_subscribe(self, subscriber: Subscriber, details: Details) -> None: ...
    def on_unsubscribe(self, subscriber: Subscriber, details: Details) -> None: ...
    def on_end(self) -> None: ...

    # What is done for it

    def mark_stale(self, stale_id: str) -> None:
        """It must be read again."""
        self._stale.add(stale_id)
        self._has_news.set()

    def mark_changed(self, changed_id: str) -> None:
        """It must be sent again."""
        self._version += 1
        self._changed_in_version[changed_id] = self._version
        self._has_news.set()

    def start(self, index: _Index) -> None:
        self._index = index
        self._add_to_index(self.id)
        gevent.spawn(self._run)

    def subscribe(self, subscriber: Subscriber, details: Details) -> None:
        """Read afresh, and from then on send every change. The caller sends what stands now."""
        self._arriving += 1
        try:
            self._stale.add(self.id)
            self._read()
        finally:
            self._arriving -= 1
            self._has_news.set()
        if subscriber.is_connected:  # It may have left during the reading.
            subscriber.unsubscribe(self.kind)
            subscriber.topics[self.kind] = self
            self.subscriptions[subscriber] = _Subscription(details, self._version)
            self.on_subscribe(subscriber, details)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        del subscriber.topics[self.kind]
        self.on_unsubscribe(subscriber, self.subscriptions.pop(subscriber).details)
        if not self.subscriptions:
            self._has_news.set()

    def _run(self) -> None:
        try:
            while self.subscriptions or self._arriving:
                self._has_news.clear()
                yield_to_others(self.queue)
                if time.monotonic() >= self.next_read_at:
                    self._stale.add(self.id)
                with suppress(Refusal):
                    self._read()
                is_anyone_behind = self._send()
                gevent.sleep(self.pause_seconds())
                must_retry = is_anyone_behind or self._stale
                wait = _RETRY_SECONDS if must_retry else self.next_read_at - time.monotonic()
                self._has_news.wait(None if wait == math.inf else max(wait, 0))
        finally:
            self.games = {}
            self._pin_games()
            self._remove_from_index(self.id)
        self.on_end()

    def _read(self) -> None:
        """One reading serves all who waited for it."""
        with self._reading:
            if not (self._stale or self.is_deleted):
                return
            stale, self._stale = self._stale or {self.id}, set()
            try:
                self.read(stale)
            except Refusal as refusal:
                self.is_deleted |= refusal.code == "not_found"
                self._stale |= set() if self.is_deleted else stale
                raise
            finally:
                self._pin_games()

    def _pin_games(self) -> None:
        """A pinned game is kept up to date with other processes. Pinning counts as a change."""
        before, self._pinned = self._pinned, dict(self.games)
        for game_id in before.keys() - self.games.keys():
            before[game_id].unpin()
            self._remove_from_index(game_id)
        for game_id in self.games.keys() - before.keys():
            self._add_to_index(game_id)
            self.games[game_id].pin()
            self.mark_stale(game_id)  # Nobody was listening for it while it was being read.

    def _send(self) -> bool:
        """Returns whether anyone was too slow. They get all that they missed in a later update."""
        is_anyone_behind = False
        updates: dict[int, tuple[Message, int]] = {}
        for subscriber in yielding(list(self.subscriptions), self.queue):
            subscription = self.subscriptions.get(subscriber)
            if subscription is None:
                continue
            seen = subscription.seen_version
            if farewell := self.farewell(subscription.details):
                subscriber.connection.push(farewell)
                self.unsubscribe(subscriber)
            elif seen < self._version and subscriber.connection.is_backed_up():
                is_anyone_behind = True
            elif seen < self._version:
                if seen not in updates:
                    changed = [each for each, at in self._changed_in_version.items() if at > seen]
                    updates[seen] = self.update(changed), self._version
                message, subscription.seen_version = updates[seen]
                subscriber.connection.push(message)
        return is_anyone_behind

    def _add_to_index(self, some_id: str) -> None:
        self._index.setdefault(some_id, set()).add(self)

    def _remove_from_index(self, some_id: str) -> None:
        self._index[some_id].remove(self)
        if not self._index[some_id]:
            del self._index[some_id]


class Topics:
    """The topics that are followed on this process. It passes each the changes that concern it."""

    def __init__(self, bus: EventBus) -> None:
        self._index: _Index = {}
        bus.listen(GameChanged, self._mark_changed)
        bus.listen(PageChanged, self._mark_changed)
        bus.listen(WorkChanged, lambda change: self._mark_stale(change.game_id))
        bus.listen(ClassChanged, lambda change: self._mark_stale(change.code))
        bus.listen(RaceChanged, lambda change: self._mark_stale(change.race_id))
        bus.listen(ChangesMayBeMissed, self._mark_all_stale)

    def subscribe(self, subscriber: Subscriber, wanted: T, details: object = None) -> T:
        """Subscribe to the running topic of this type and id, or else start `wanted` as that."""
        running = (each for each in self._index.get(wanted.id, ()) if type(each) is type(wanted))
        topic = next(cast(Iterator[T], running), wanted)
        if topic is wanted:
            topic.start(self._index)
        topic.subscribe(subscriber, details)
        return topic

    def _mark_changed(self, change: GameChanged | PageChanged) -> None:
        for topic in self._index.get(change.game_id, ()):
            topic.mark_changed(change.game_id)

    def _mark_stale(self, stale_id: str) -> None:
        for topic in self._index.get(stale_id, ()):
            topic.mark_stale(stale_id)

    def _mark_all_stale(self, _change: ChangesMayBeMissed) -> None:
        for topic in set().union(*self._index.values()):
            topic.mark_stale(topic.id)
