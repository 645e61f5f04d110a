"""The notes that several server processes send each other.

A note says who follows which games here, and which games, classes and races have changed. It
carries no moves: the receiver reads those from the store. So a lost note does no lasting harm. The
counts are repeated in full every few seconds, and `missed_changes` finds the rest.
"""

import time
from collections.abc import Callable, Iterable
from typing import Protocol

import gevent
import msgspec
from gevent.event import Event

from hanoi.live import keys
from hanoi.live.cluster.peer_table import Following, PeerTable
from hanoi.live.feed import ClassChanged, Feed, GameChanged, RaceChanged
from hanoi.live.games.audience import Headcount
from hanoi.live.games.lobby import Lobby
from hanoi.live.games.running import RunningGame

_BATCH_SECONDS = 0.01
_FULL_NOTE_SECONDS = 2.0

# A game's seq and the start of its owner's hash: enough to see that a copy is behind.
Version = tuple[int, str]


class Channel(Protocol):
    """Carries text to every process, this one included."""

    def publish(self, note: str) -> None: ...

    def listen(self, hear: Callable[[str], None]) -> None:
        """Pass on whatever arrives, until killed."""


class Note(msgspec.Struct, omit_defaults=True):
    sender: str
    following: Following = {}
    # Whether `following` lists every followed game, and not only the changes.
    is_full: bool = False
    changed: dict[str, Version] = {}
    # Class codes, each with the games that the change touched.
    classes: list[tuple[str, list[str]]] = []
    races: set[str] = set()


class Peers:
    def __init__(self, table: PeerTable, lobby: Lobby, feed: Feed, channel: Channel) -> None:
        self._id = keys.new_id()
        self._table = table
        self._lobby = lobby
        self._feed = feed
        self._channel = channel
        self._told_following: dict[str, Headcount] = {}
        # The version of each game that the peers are known to have heard of.
        self._known_versions: dict[str, Version] = {}
        self._games_to_report: set[str] = set()
        self._classes_to_report: list[tuple[str, list[str]]] = []
        self._races_to_report: set[str] = set()
        self._has_news = Event()
        self._full_note_due = 0.0
        feed.listen(GameChanged, lambda change: self._report_game(change.game_id))
        feed.listen(ClassChanged, self._report_class)
        feed.listen(RaceChanged, self._report_race)

    def keep_listening(self) -> None:
        self._channel.listen(self._hear)

    def keep_publishing(self) -> None:
        while True:
            self._has_news.wait(max(self._full_note_due - time.monotonic(), 0))
            self._has_news.clear()
            note = self._next_note()
            if note != Note(self._id):
                self._channel.publish(msgspec.json.encode(note).decode())
            gevent.sleep(_BATCH_SECONDS)

    def _hear(self, text: str) -> None:
        note = msgspec.json.decode(text, type=Note)
        if note.sender == self._id:
            return
        if not self._table.knows(note.sender):
            self._full_note_due = 0.0  # A new process knows nothing of us either.
            self._has_news.set()
        changed = self._table.update(note.sender, note.following, is_full=note.is_full)
        for game_id, before in changed.items():
            if before is None:
                # It may have read the game just before a move that it was not yet there to hear of.
                self._known_versions.pop(game_id, None)
            self._recount(game_id)
        for game_id, version in note.changed.items():
            running = self._lobby.in_memory(game_id)
            if running and running.is_followed and _version_of(running) != version:
                self._known_versions[game_id] = version
                gevent.spawn(running.try_to_catch_up)
        for code, game_ids in note.classes:
            self._feed.publish(ClassChanged(code, game_ids, is_from_peer=True))
            gevent.spawn(self._lobby.catch_up, game_ids)
        for race_id in note.races:
            self._feed.publish(RaceChanged(race_id, is_from_peer=True))

    def _recount(self, game_id: str) -> None:
        if running := self._lobby.in_memory(game_id):
            running.count_elsewhere(self._table.headcount(game_id))
            self._report_game(game_id)

    def _report_game(self, game_id: str) -> None:
        self._games_to_report.add(game_id)
        self._has_news.set()

    def _report_class(self, change: ClassChanged) -> None:
        if not change.is_from_peer:
            self._classes_to_report.append((change.code, change.game_ids))
            self._has_news.set()

    def _report_race(self, change: RaceChanged) -> None:
        if not change.is_from_peer:
            self._races_to_report.add(change.race_id)
            self._has_news.set()

    def _next_note(self) -> Note:
        note = Note(self._id, is_full=time.monotonic() >= self._full_note_due)
        if note.is_full:
            self._full_note_due = time.monotonic() + _FULL_NOTE_SECONDS
            self._forget_the_silent()
            self._told_following.clear()
        game_ids, self._games_to_report = self._games_to_report, set()
        note.classes, self._classes_to_report = self._classes_to_report, []
        note.races, self._races_to_report = self._races_to_report, set()
        note.following = self._news_of_followers(
            [running.id for running in self._lobby.followed()] if note.is_full else game_ids
        )
        for running in filter(None, map(self._lobby.in_memory, game_ids)):
            version = _version_of(running)
            is_news = self._known_versions.get(running.id) != version
            if is_news and self._table.is_followed(running.id):
                note.changed[running.id] = self._known_versions[running.id] = version
        return note

    def _news_of_followers(self, game_ids: Iterable[str]) -> Following:
        news = {}
        for game_id in game_ids:
            running = self._lobby.in_memory(game_id)
            headcount = running.audience.here if running and running.is_followed else None
            if headcount != self._told_following.pop(game_id, None):
                news[game_id] = headcount
            if headcount is not None:
                self._told_following[game_id] = headcount
        return news

    def _forget_the_silent(self) -> None:
        for game_id in self._table.forget_the_silent():
            self._recount(game_id)
        for game_id in list(self._known_versions):
            if not self._table.is_followed(game_id):
                del self._known_versions[game_id]


def _version_of(running: RunningGame) -> Version:
    return running.game.seq, running.record.owner_hash[:8]
