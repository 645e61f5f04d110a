"""What a game's rounds add up to, kept as it is played so that no question walks them all."""

from typing import NamedTuple

from hanoi.engine.game import Game, Round


class Totals(NamedTuple):
    """`best` has the best solved round of each size."""

    best: dict[int, Round]
    helps: int = 0
    undos: int = 0
    steps: int = 0

    def plus(self, played: Round) -> "Totals":
        best, disks = self.best, played.puzzle.disks
        if played.solved and (disks not in best or _rank(played) < _rank(best[disks])):
            best = best | {disks: played}
        return Totals(
            best, self.helps + played.helps, self.undos + played.undos, self.steps + played.steps
        )

    def following(self, before: Game, after: Game) -> "Totals":
        """From the totals of the rounds before `before.round` to those one command later."""
        if not after.length:  # The game forgot its rounds, but they still count.
            return self.plus(before.round)
        if after.earlier is before.earlier:
            return self
        if after.earlier and after.earlier[1] is before.earlier:
            return self.plus(after.earlier[0])
        # An undo brought a round back. It was unsolved, so it is not among the best.
        assert before.earlier
        back = before.earlier[0]
        return Totals(
            self.best, self.helps - back.helps, self.undos - back.undos, self.steps - back.steps
        )


NO_ROUNDS = Totals({})


def _rank(played: Round) -> tuple[int, bool]:
    return played.steps, not played.perfect
