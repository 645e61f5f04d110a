"""What several server processes tell each other.

A note says who follows which games here, and which games have changed. It carries no moves: the
hearer reads those from the store. So a lost note does no harm. Counts are repeated in full every
few seconds, and `upkeep` finds the changes that nobody announced.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import gevent
import msgspec
from gevent.event import Event

from hanoi.live import keys
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.games.audience import Headcount
from hanoi.live.games.lobby import Lobby
from hanoi.live.games.running import RunningGame

_BATCH_SECONDS = 0.01
_FULL_NOTE_SECONDS = 2.0
_SILENCE_SECONDS = 7.0

# A game's seq and the start of its owner's hash: enough to see that a copy is behind.
Version = tuple[int, str]


class Note(msgspec.Struct, omit_defaults=True):
    sender: str
    # None withdraws a game. In a full note, so does leaving it out.
    following: dict[str, Headcount | None] = {}
    is_full: bool = False
    changed: dict[str, Version] = {}
    # Class codes, each with the games that the change touched.
    classes: list[tuple[str, list[str]]] = []


@dataclass
class _Peer:
    heard_at: float = 0.0
    following: dict[str, Headcount] = field(default_factory=dict)


class Peers:
    def __init__(
        self, lobby: Lobby, classrooms: Classrooms, publish: Callable[[str], None]
    ) -> None:
        self._id = keys.new_id()
        self._lobby = lobby
        self._classrooms = classrooms
        self._publish = publish
        self._peers: dict[str, _Peer] = {}
        self._told_following: dict[str, Headcount] = {}
        self._known_versions: dict[str, Version] = {}
        self._touched: set[RunningGame] = set()
        self._touched_classes: list[tuple[str, list[str]]] = []
        self._has_news = Event()
        self._full_note_due = 0.0
        lobby.on_change = self._touch
        classrooms.tell_others = self._touch_class
        gevent.spawn(self._keep_publishing)

    def hear(self, text: str) -> None:
        note = msgspec.json.decode(text, type=Note)
        if note.sender == self._id:
            return
        if note.sender not in self._peers:
            self._full_note_due = 0.0  # A newcomer knows nothing of us either.
            self._has_news.set()
        peer = self._peers.setdefault(note.sender, _Peer())
        peer.heard_at = time.monotonic()
        withdrawn = dict.fromkeys(peer.following) if note.is_full else {}
        self._note_following(peer, withdrawn | note.following)
        for game_id, version in note.changed.items():
            running = self._lobby.running.get(game_id)
            if running and running.is_followed and _version_of(running) != version:
                self._known_versions[game_id] = version
                gevent.spawn(running.try_to_catch_up)
        for code, game_ids in note.classes:
            gevent.spawn(self._classrooms.reload, code, game_ids)

    def _note_following(self, peer: _Peer, following: dict[str, Headcount | None]) -> None:
        for game_id, headcount in following.items():
            before = peer.following.pop(game_id, None)
            if headcount is not None:
                peer.following[game_id] = headcount
            if before is None:
                # It may have read the game just before a move that nobody was told of.
                self._known_versions.pop(game_id, None)
            if headcount != before and (running := self._lobby.running.get(game_id)):
                self._touch(running)

    def _touch(self, running: RunningGame) -> None:
        counts = self._counts_elsewhere(running.id)
        running.count_elsewhere(Headcount(*map(sum, zip(*counts, strict=True))))
        self._touched.add(running)
        self._has_news.set()

    def _touch_class(self, code: str, game_ids: list[str]) -> None:
        self._touched_classes.append((code, game_ids))
        self._has_news.set()

    def _counts_elsewhere(self, game_id: str) -> list[Headcount]:
        everyone = (peer.following for peer in self._peers.values())
        return [following[game_id] for following in everyone if game_id in following]

    def _keep_publishing(self) -> None:
        while True:
            self._has_news.wait(max(self._full_note_due - time.monotonic(), 0))
            self._has_news.clear()
            note = self._next_note()
            if note != Note(self._id):
                self._publish(msgspec.json.encode(note).decode())
            gevent.sleep(_BATCH_SECONDS)

    def _next_note(self) -> Note:
        note = Note(self._id, is_full=time.monotonic() >= self._full_note_due)
        if note.is_full:
            self._full_note_due = time.monotonic() + _FULL_NOTE_SECONDS
            self._forget_the_silent()
            self._told_following.clear()
        touched, self._touched = self._touched, set()
        note.classes, self._touched_classes = self._touched_classes, []
        note.following = self._news_of_followers(
            self._lobby.followed() if note.is_full else touched
        )
        for running in touched:
            version = _version_of(running)
            is_news = self._known_versions.get(running.id) != version
            if is_news and self._counts_elsewhere(running.id):
                note.changed[running.id] = self._known_versions[running.id] = version
        return note

    def _news_of_followers(self, games: Iterable[RunningGame]) -> dict[str, Headcount | None]:
        news = {}
        for running in games:
            headcount = running.audience.here if running.is_followed else None
            if headcount != self._told_following.pop(running.id, None):
                news[running.id] = headcount
            if headcount is not None:
                self._told_following[running.id] = headcount
        return news

    def _forget_the_silent(self) -> None:
        for name, peer in list(self._peers.items()):
            if time.monotonic() - peer.heard_at > _SILENCE_SECONDS:
                del self._peers[name]
                self._note_following(peer, dict.fromkeys(peer.following))
        for game_id in list(self._known_versions):
            if not self._counts_elsewhere(game_id):
                del self._known_versions[game_id]


def _version_of(running: RunningGame) -> Version:
    return running.game.seq, running.record.owner_hash[:8]
