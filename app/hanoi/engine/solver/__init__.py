"""Exact answers: the fewest moves from any position to any goal, and moves that achieve it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import chain, islice

from hanoi.engine.board import shift
from hanoi.engine.puzzle import Puzzle
from hanoi.engine.refusal import Refusal
from hanoi.engine.rules import FOUR_PEGS
from hanoi.engine.solver import four_pegs, three_pegs


def distance(puzzle: Puzzle) -> int:
    """The fewest moves that solve the puzzle."""
    if puzzle.rules is FOUR_PEGS:
        return four_pegs.distance(puzzle.start, puzzle.goal[0])
    return three_pegs.distance(puzzle)


def solution(puzzle: Puzzle) -> Iterator[str]:
    """The moves of a shortest solution, such as "AC", made as they are asked for."""
    return chain.from_iterable(solution_in_runs(puzzle))


def solution_in_runs(puzzle: Puzzle) -> Iterator[Sequence[str]]:
    """The same moves in runs of bounded length, for callers that handle them in bulk."""
    if puzzle.rules is FOUR_PEGS:
        return iter([four_pegs.moves(puzzle.start, puzzle.goal[0])])
    return three_pegs.runs(puzzle)


def best_move(puzzle: Puzzle) -> str:
    """The first move of a shortest solution of a puzzle that is not yet solved."""
    if puzzle.rules is FOUR_PEGS:
        return four_pegs.advice(puzzle.start, puzzle.goal[0])[1]
    return three_pegs.first_move(puzzle)


def adviser(puzzle: Puzzle) -> Callable[[str], tuple[int, str]]:
    """`distance` and `best_move` from any position to the puzzle's goal, for asking many times."""
    if puzzle.rules is FOUR_PEGS:
        return cache(partial(four_pegs.advice, goal_peg=puzzle.goal[0]))
    return three_pegs.adviser(puzzle)


def position_after(puzzle: Puzzle, moves: int) -> str:
    """The position after the first `moves` moves of `solution(puzzle)`."""
    total = distance(puzzle)
    if not 0 <= moves <= total:
        raise Refusal("bad_request", "past_the_solution", total=total)
    if puzzle.rules is FOUR_PEGS:
        return reduce(shift, islice(solution(puzzle), moves), puzzle.start)
    return three_pegs.position_after(puzzle, moves)
