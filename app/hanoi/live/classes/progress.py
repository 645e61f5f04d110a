"""How a student is getting on, as the wall and the results tell it."""

from collections import deque

from hanoi.engine import distance, towers
from hanoi.engine.game import LAST_LEVEL, Game, Round
from hanoi.store.classes import ClassRecord

STUCK_AFTER_MOVES = 6


def sizes_of(record: ClassRecord) -> range:
    """The number of disks at each level that a class plays."""
    first = len(record.start)
    return range(first, (LAST_LEVEL if record.is_campaign else first) + 1)


class Progress:
    """Follows one game, at a cost per move that does not grow with its length."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._distances = _last_distances(game.round)

    @property
    def remaining(self) -> int:
        return self._distances[-1]

    @property
    def is_stuck(self) -> bool:
        """Whether the last several moves, undoing included, came no closer to the goal."""
        return len(self._distances) > STUCK_AFTER_MOVES and self.remaining >= self._distances[0] > 0

    def follow(self, game: Game) -> None:
        before = self._game
        if game.earlier is not before.earlier or game.seq > before.seq + 1:
            self._distances = _last_distances(game.round)
        elif game.round.position != before.round.position:
            self._distances.append(distance(game.round.rest))
        self._game = game


def _last_distances(played: Round) -> deque[int]:
    """The fewest moves to the goal, before and after each of the round's last moves."""
    position, done = played.position, played.done
    found = deque([distance(played.rest)], maxlen=STUCK_AFTER_MOVES + 1)
    while done and len(found) <= STUCK_AFTER_MOVES:
        move, done = done
        position = towers.after(position, towers.reverse(move))
        found.appendleft(distance(played.puzzle.resumed_at(position)))
    return found
