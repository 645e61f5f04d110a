"""Who follows which games on the other processes, as far as they have told us."""

import time
from dataclasses import dataclass, field

from hanoi.live.games.audience import Headcount

# A game's id with its followers on one process. None means that it is followed there no longer.
Following = dict[str, Headcount | None]

_SILENCE_SECONDS = 7.0


@dataclass
class _Peer:
    heard_at: float = 0.0
    following: dict[str, Headcount] = field(default_factory=dict)


class PeerTable:
    def __init__(self) -> None:
        self._peers: dict[str, _Peer] = {}

    def knows(self, name: str) -> bool:
        return name in self._peers

    def is_followed(self, game_id: str) -> bool:
        """By anyone at all. A wall follows a game without adding to its headcount."""
        return any(game_id in peer.following for peer in self._peers.values())

    def headcount(self, game_id: str) -> Headcount:
        counts = [peer.following.get(game_id, Headcount()) for peer in self._peers.values()]
        return Headcount(*map(sum, zip(*counts, strict=True)))

    def update(self, name: str, following: Following, *, is_full: bool) -> Following:
        """Take in what a peer said. Returns the games that this changed, with the former counts."""
        peer = self._peers.setdefault(name, _Peer())
        peer.heard_at = time.monotonic()
        left_out: Following = dict.fromkeys(peer.following) if is_full else {}
        changed = {}
        for game_id, headcount in (left_out | following).items():
            before = peer.following.pop(game_id, None)
            if headcount is not None:
                peer.following[game_id] = headcount
            if headcount != before:
                changed[game_id] = before
        return changed

    def forget_the_silent(self) -> list[str]:
        """Drop the peers that seem to have died, and return the games that they followed."""
        cutoff = time.monotonic() - _SILENCE_SECONDS
        silent = [name for name, peer in self._peers.items() if peer.heard_at < cutoff]
        return [game_id for name in silent for game_id in self._peers.pop(name).following]
