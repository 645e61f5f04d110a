"""A game: a series of rounds, changed only by commands.

Games are immutable. A command returns a new game or raises `Refusal`, so a caller that fails to
store a command still holds the game as it was.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from hanoi.engine.board import play, shift
from hanoi.engine.puzzle import Puzzle
from hanoi.engine.refusal import Refusal
from hanoi.engine.solver import distance
from hanoi.engine.stack import Stack, from_bottom

FIRST_LEVEL = 3
LAST_LEVEL = 9

Status = Literal["playing", "level_complete", "won"]


class Command(NamedTuple):
    """`name` is move, next, restart, undo, redo, hint or help. `detail` is a move's two letters,
    or the kind of help."""

    name: str
    detail: str = ""


class Round(NamedTuple):
    """One attempt at one puzzle."""

    puzzle: Puzzle
    position: str
    steps: int = 0
    done: "Stack[str]" = None
    undone: "Stack[str]" = None
    undos: int = 0
    helps: int = 0

    @property
    def minimum(self) -> int:
        return _minimum(self.puzzle)

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def perfect(self) -> bool:
        return self.solved and self.steps == self.minimum and not (self.undos or self.helps)

    @property
    def moves(self) -> list[str]:
        return from_bottom(self.done)

    @property
    def rest(self) -> Puzzle:
        """What is left to do, as a puzzle."""
        return self.puzzle.resumed_at(self.position)


class Marks(NamedTuple):
    """The sizes, in disks, that have been solved in any round. No restart takes a mark away."""

    solved: tuple[int, ...] = ()
    perfect: tuple[int, ...] = ()

    def plus(self, solved: Round) -> "Marks":
        def marked(sizes: tuple[int, ...], is_earned: bool) -> tuple[int, ...]:
            return tuple(sorted({*sizes, solved.puzzle.disks})) if is_earned else sizes

        return Marks(marked(self.solved, True), marked(self.perfect, solved.perfect))


class Game(NamedTuple):
    is_campaign: bool
    round: Round
    earlier: "Stack[Round]" = None
    seq: int = 0
    marks: Marks = Marks()

    @classmethod
    def new(cls, puzzle: Puzzle | None = None) -> "Game":
        """A game of one puzzle, or without one the campaign."""
        first = puzzle or Puzzle.of(FIRST_LEVEL)
        return cls(puzzle is None, Round(first, first.start))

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
    def given_up(self) -> Round | None:
        """The unsolved round that a restart ended, for as long as nothing has moved since."""
        if self.round.done or self.round.undone or not self.earlier:
            return None
        before = self.earlier[0]
        return before if before.puzzle == self.round.puzzle and not before.solved else None

    def after(self, command: Command) -> "Game":
        current, earlier = self._rounds_after(command)
        marks = self.marks.plus(current) if current.solved else self.marks
        return Game(self.is_campaign, current, earlier, self.seq + 1, marks)

    def _rounds_after(self, command: Command) -> "tuple[Round, Stack[Round]]":
        current, earlier = self.round, self.earlier
        match command.name:
            case "restart":
                return Round(current.puzzle, current.puzzle.start), (current, earlier)
            case "next" if self.can_next:
                puzzle = Puzzle.of(current.puzzle.disks + 1)
                return Round(puzzle, puzzle.start), (current, earlier)
            case _ if current.solved:
                raise Refusal("round_over")
            case "next":
                raise Refusal("round_not_over")
            case "move":
                return _moved(current, command.detail, None), earlier
            case "redo":
                if not current.undone:
                    raise Refusal("nothing_to_redo")
                return _moved(current, *current.undone), earlier
            case "undo" if earlier and self.given_up:
                back, earlier = earlier
                # Help taken since the restart was help with this very puzzle.
                return back._replace(
                    undos=back.undos + 1, helps=back.helps + current.helps
                ), earlier
            case "undo":
                return _taken_back(current), earlier
            case "hint" | "help":
                return current._replace(helps=current.helps + 1), earlier
        raise ValueError(f"no such command: {command.name}")


def _moved(before: Round, move: str, undone: "Stack[str]") -> Round:
    position = play(before.puzzle.rules, before.position, move)
    done = (move, before.done)
    return Round(
        before.puzzle, position, before.steps + 1, done, undone, before.undos, before.helps
    )


def _taken_back(before: Round) -> Round:
    if not before.done:
        raise Refusal("nothing_to_undo")
    move, done = before.done
    return before._replace(
        position=shift(before.position, move[::-1]),
        steps=before.steps - 1,
        done=done,
        undone=(move, before.undone),
        undos=before.undos + 1,
    )


_minimum = lru_cache(maxsize=4096)(distance)
