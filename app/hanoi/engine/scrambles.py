"""Classic puzzles from one scattered position to another, and the one for each day.

A day's puzzle must be the same on every server and in every release. So all that decides it is in
this file, none of it may change, and it rests only on SHA-256 and on exact distances.
"""

from functools import lru_cache
from hashlib import sha256
from itertools import count

from hanoi.engine.board import is_tower
from hanoi.engine.puzzle import Puzzle
from hanoi.engine.rules import CLASSIC
from hanoi.engine.solver import distance

# From Monday: the disks, the fewest moves, and whether the largest disk must move twice.
_WEEK = (
    (4, range(8, 11), False),
    (4, range(11, 14), False),
    (5, range(14, 18), False),
    (5, range(18, 22), True),
    (6, range(20, 25), False),
    (5, range(23, 28), True),
    (6, range(26, 31), False),
)


@lru_cache(maxsize=4096)
def daily(day: str, weekday: int) -> Puzzle:
    """The puzzle of a date such as "2026-12-25". Monday is weekday 0."""
    disks, moves, is_trap = _WEEK[weekday]
    return scramble(f"daily {day}", disks, moves, is_trap=is_trap)


def scramble(seed: str, disks: int, moves: range, *, is_trap: bool | None = None) -> Puzzle:
    """The seed's first puzzle whose minimum is in `moves`. There must be such puzzles."""
    candidates = (_candidate(f"{seed} {attempt}", disks) for attempt in count())
    return next(
        puzzle
        for puzzle in candidates
        if puzzle.start[-1] != puzzle.goal[-1]
        and not (is_tower(puzzle.start) or is_tower(puzzle.goal))
        and distance(puzzle) in moves
        and is_trap in (None, _must_move_largest_twice(puzzle))
    )


def _candidate(seed: str, disks: int) -> Puzzle:
    letters = "".join("ABC"[byte % 3] for byte in sha256(seed.encode()).digest())
    return Puzzle(CLASSIC, letters[:disks], letters[disks : 2 * disks])


def _must_move_largest_twice(puzzle: Puzzle) -> bool:
    _, start, goal = puzzle
    aside = CLASSIC.pegs.replace(start[-1], "").replace(goal[-1], "") * (puzzle.disks - 1)
    halves = Puzzle(CLASSIC, start[:-1], aside), Puzzle(CLASSIC, aside, goal[:-1])
    return distance(puzzle) < sum(map(distance, halves)) + 1
