"""Tower moves: disks 1 to k lifted as one, which stands for their shortest solution.

A tower move is written as a move with its number of disks: "AC5" takes disks 1 to 5 from A to C.
Except where they say otherwise, the functions here take single moves too.
"""

from functools import cache

from hanoi.engine.puzzle import Puzzle
from hanoi.engine.refusal import Refusal
from hanoi.engine.rules import CLASSIC
from hanoi.engine.solver import distance, solution

# Smaller towers are how the idea is found, so they are moved by hand.
LEAST_DISKS = 6


def lift(puzzle: Puzzle) -> int:
    """The most disks that may move as one. Never all of them: that is the puzzle."""
    return puzzle.disks - 1 if puzzle.rules is CLASSIC and puzzle.disks >= LEAST_DISKS else 1


def check(puzzle: Puzzle, most: int, source: str, target: str, disks: int) -> None:
    """Raise `Refusal` unless that tower move can be made from the puzzle's start."""
    if source not in puzzle.rules.pegs or target not in puzzle.rules.pegs:
        raise Refusal("bad_request", "unknown_peg", pegs=", ".join(puzzle.rules.pegs))
    if source == target:
        raise Refusal("same_peg")
    if most == 1:
        raise Refusal("forbidden_by_rules", "no_tower_moves", least=LEAST_DISKS)
    if disks > most:
        raise Refusal("forbidden_by_rules", "whole_tower", disks=puzzle.disks, lift=most)
    if not puzzle.start.startswith(source * disks):
        raise Refusal("not_a_tower", disks=disks)


def disks_moved(move: str) -> int:
    return int(move[2:] or 1)


def steps_of(move: str) -> int:
    return (1 << disks_moved(move)) - 1


def reverse(move: str) -> str:
    return move[1] + move[0] + move[2:]


def after(position: str, move: str) -> str:
    """The position after a move that is already known to be legal."""
    disks = disks_moved(move)
    return position.replace(move[0] * disks, move[1] * disks, 1)


@cache
def single_moves(move: str) -> tuple[str, ...]:
    disks = disks_moved(move)
    if disks == 1:
        return (move,)
    return tuple(solution(Puzzle(CLASSIC, move[0] * disks, move[1] * disks)))


def best_tower_move(puzzle: Puzzle, most: int) -> str | None:
    """The tallest tower move of up to `most` disks that begins a shortest solution, if one does."""
    position, source = puzzle.start, puzzle.start[0]
    together = len(position) - len(position.lstrip(source))
    remaining = distance(puzzle)
    for disks in range(min(together, most), 1, -1):
        for target in puzzle.rules.pegs.replace(source, ""):
            move = f"{source}{target}{disks}"
            if steps_of(move) + distance(puzzle.resumed_at(after(position, move))) == remaining:
                return move
    return None
