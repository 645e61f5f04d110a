"""Puzzles drawn by chance, which the engine may not use."""

import secrets

from hanoi.engine import Puzzle, scrambles
from hanoi.live import keys


def shuffled(puzzle: Puzzle) -> Puzzle:
    """The puzzle from a random start. The largest disk is never home, so it is never trivial."""
    pegs = puzzle.rules.pegs
    smaller = "".join(secrets.choice(pegs) for _ in range(puzzle.disks - 1))
    return puzzle.resumed_at(smaller + secrets.choice(pegs.replace(puzzle.goal[-1], "")))


def fresh_scramble(disks: int = 5) -> Puzzle:
    """One that takes at least half the moves that any puzzle of its size can."""
    return scrambles.scramble(keys.new_id(), disks, range(1 << disks - 1, 1 << disks))
