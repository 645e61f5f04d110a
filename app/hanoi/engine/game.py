"""A game: a series of rounds, changed only by commands.

Games are immutable. A command returns a new game or raises `Refusal`, so a caller that fails to
store a command still holds the game as it was.
"""

from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple, assert_never

from hanoi.engine import towers
from hanoi.engine.board import play
from hanoi.engine.commands import (
    Command,
    Help,
    Hint,
    Move,
    MoveTower,
    Next,
    PlayOn,
    Redo,
    Restart,
    Undo,
)
from hanoi.engine.puzzle import Puzzle
from hanoi.engine.refusal import Refusal
from hanoi.engine.solver import distance
from hanoi.engine.stack import Stack, from_bottom

FIRST_LEVEL = 3
LAST_LEVEL = 9

Status = Literal["playing", "level_complete", "won"]

# Every state asks for two distances, and many games pass through the same positions.
_cached_distance = lru_cache(maxsize=4096)(distance)


class Round(NamedTuple):
    """One attempt at one puzzle. `done` and `undone` hold a tower move as one item."""

    puzzle: Puzzle
    position: str
    steps: int = 0
    done: "Stack[str]" = None
    undone: "Stack[str]" = None
    undos: int = 0
    helps: int = 0
    tower_moves: int = 0

    @property
    def minimum(self) -> int:
        return _cached_distance(self.puzzle)

    @property
    def remaining(self) -> int:
        return _cached_distance(self.rest)

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def perfect(self) -> bool:
        return self.solved and self.steps == self.minimum and not (self.undos or self.helps)

    @property
    def by_hand(self) -> bool:
        return not self.tower_moves

    @property
    def moves(self) -> list[str]:
        """One for each step."""
        made = from_bottom(self.done)
        return made if self.by_hand else list(chain.from_iterable(map(towers.single_moves, made)))

    @property
    def rest(self) -> Puzzle:
        """What is left to do, as a puzzle."""
        return self.puzzle.resumed_at(self.position)


class Marks(NamedTuple):
    """The sizes, in disks, that have been solved in any round. No restart takes a mark away."""

    solved: tuple[int, ...] = ()
    perfect: tuple[int, ...] = ()
    by_hand: tuple[int, ...] = ()

    def plus(self, solved: Round) -> "Marks":
        def marked(sizes: tuple[int, ...], is_earned: bool) -> tuple[int, ...]:
            return tuple(sorted({*sizes, solved.puzzle.disks})) if is_earned else sizes

        return Marks(
            marked(self.solved, True),
            marked(self.perfect, solved.perfect),
            marked(self.by_hand, solved.by_hand),
        )


class Game(NamedTuple):
    is_campaign: bool
    round: Round
    earlier: "Stack[Round]" = None
    seq: int = 0
    marks: Marks = Marks()
    # Every command since the start or `PlayOn`, with a tower move or its redo counted as its steps.
    length: int = 0
    allows_towers: bool = True

    @classmethod
    def new(cls, puzzle: Puzzle | None = None, *, allows_towers: bool = True) -> "Game":
        """A game of one puzzle, or without one the campaign."""
        first = puzzle or Puzzle.of(FIRST_LEVEL)
        return cls(puzzle is None, Round(first, first.start), allows_towers=allows_towers)

    @property
    def status(self) -> Status:
        if not self.round.solved:
            return "playing"
        return "level_complete" if self.can_next else "won"

    @property
    def rounds(self) -> list[Round]:
        """Oldest first, the current one last."""
        return [*from_bottom(self.earlier), self.round]

    @property
    def can_undo(self) -> bool:
        return not self.round.solved and bool(self.round.done or self.given_up)

    @property
    def can_redo(self) -> bool:
        return self.round.undone is not None

    @property
    def can_next(self) -> bool:
        disks = self.round.puzzle.disks
        return self.is_campaign and disks < LAST_LEVEL and disks in self.marks.solved

    @property
    def lift(self) -> int:
        """The most disks that may move as one."""
        return towers.lift(self.round.puzzle) if self.allows_towers else 1

    @property
    def given_up(self) -> Round | None:
        """The unsolved round that a restart ended, for as long as nothing has moved since."""
        if self.round.done or self.round.undone or not self.earlier:
            return None
        before = self.earlier[0]
        return before if before.puzzle == self.round.puzzle and not before.solved else None

    def after(self, command: Command) -> "Game":
        current, earlier = self._rounds_after(command)
        marks = self.marks.plus(current) if current.solved else self.marks
        is_move = command.is_move or isinstance(command, Redo)
        length = self.length + (current.steps - self.round.steps if is_move else 1)
        if isinstance(command, PlayOn):
            length = 0
        return Game(
            self.is_campaign, current, earlier, self.seq + 1, marks, length, self.allows_towers
        )

    def _rounds_after(self, command: Command) -> "tuple[Round, Stack[Round]]":
        current, earlier = self.round, self.earlier
        match command:
            case Restart():
                return Round(current.puzzle, current.puzzle.start), (current, earlier)
            case PlayOn():
                return Round(current.puzzle, current.puzzle.start), None
            case Next() if self.can_next:
                puzzle = Puzzle.of(current.puzzle.disks + 1)
                return Round(puzzle, puzzle.start), (current, earlier)
            case _ if current.solved:
                raise Refusal("round_over")
            case Move(source, target):
                position = play(current.puzzle.rules, current.position, source + target)
                return _moved(current, source + target, position, None), earlier
            case MoveTower(source, target, disks):
                towers.check(current.rest, self.lift, source, target, disks)
                move = f"{source}{target}{disks}"
                return _moved(current, move, towers.after(current.position, move), None), earlier
            case Undo() if earlier and self.given_up:
                back, earlier = earlier
                # Help taken since the restart was help with this very puzzle.
                helps = back.helps + current.helps
                return back._replace(undos=back.undos + 1, helps=helps), earlier
            case Undo():
                return _taken_back(current), earlier
            case Redo():
                if not current.undone:
                    raise Refusal("nothing_to_redo")
                move, undone = current.undone
                return _moved(current, move, towers.after(current.position, move), undone), earlier
            case Next():
                raise Refusal("round_not_over")
            case Hint() | Help():
                return current._replace(helps=current.helps + 1), earlier
            case _:
                assert_never(command)


def _moved(before: Round, move: str, position: str, undone: "Stack[str]") -> Round:
    steps = towers.steps_of(move)
    return Round(
        before.puzzle,
        position,
        before.steps + steps,
        (move, before.done),
        undone,
        before.undos,
        before.helps,
        before.tower_moves + (steps > 1),
    )


def _taken_back(before: Round) -> Round:
    if not before.done:
        raise Refusal("nothing_to_undo")
    move, done = before.done
    steps = towers.steps_of(move)
    return before._replace(
        position=towers.after(before.position, towers.reverse(move)),
        steps=before.steps - steps,
        done=done,
        undone=(move, before.undone),
        undos=before.undos + 1,
        tower_moves=before.tower_moves - (steps > 1),
    )
