"""How a student is getting on, as the wall and the results tell it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.engine import distance, towers
from hanoi.engine.game import LAST_LEVEL, Game, Round
from hanoi.store.classes import ClassRecord

STUCK_AFTER_MOVES = 6


def sizes_of(record: ClassRecord) -> range:
    """The number of disks at each level that a class plays."""
    first = len(record.start)
    return range(first, (LAST_LEVEL if record.is_campaign else first) + 1)


class Record(NamedTuple):
    """What some rounds add up to. `best` has the best solved round of each size."""

    best: dict[int, Round]
    helps: int = 0
    undos: int = 0
    steps: int = 0

    def plus(self, rounds: Iterable[Round]) -> "Record":
        best, helps, undos, steps = dict(self.best), self.helps, self.undos, self.steps
        for played in rounds:
            helps, undos, steps = helps + played.helps, undos + played.undos, steps + played.steps
            if played.solved:
                disks = played.puzzle.disks
                best[disks] = min(best.get(disks, played), played, key=_rank)
        return Record(best, helps, undos, steps)


def record_of(rounds: Iterable[Round]) -> Record:
    return Record({}).plus(rounds)


def _rank(played: Round) -> tuple[int, bool]:
    return played.steps, not played.perfect


class Progress:
    """Follows one game, at a cost per move that does not grow with its length."""

    _game: Game

    def __init__(self, game: Game) -> None:
        self._start_from(game)

    @property
    def record(self) -> Record:
        return self._earlier.plus([self._game.round])

    @property
    def remaining(self) -> int:
        return self._distances[-1]

    @property
    def is_stuck(self) -> bool:
        """Whether the last several moves, undoing included, came no closer to the goal."""
        return len(self._distances) > STUCK_AFTER_MOVES and self.remaining >= self._distances[0] > 0

    def follow(self, game: Game) -> None:
        before = self._game
        if game.earlier is not before.earlier:
            self._start_from(game)
        elif game.seq > before.seq + 1:
            self._distances = _last_distances(game.round)
        elif game.round.position != before.round.position:
            self._distances.append(distance(game.round.rest))
        self._game = game

    def _start_from(self, game: Game) -> None:
        self._game = game
        self._earlier = record_of(game.rounds[:-1])
        self._distances = _last_distances(game.round)


def _last_distances(played: Round) -> deque[int]:
    """The fewest moves to the goal, before and after each of the round's last moves."""
    position, done = played.position, played.done
    found = deque([distance(played.rest)], maxlen=STUCK_AFTER_MOVES + 1)
    while done and len(found) <= STUCK_AFTER_MOVES:
        move, done = done
        position = towers.after(position, towers.reverse(move))
        found.appendleft(distance(played.puzzle.resumed_at(position)))
    return found
