"""Shortest solutions on four pegs, towards a tower.

From a tower the Frame-Stewart method is exact (Bousch, 2014). From a scattered position it is
not, so those distances come from a breadth-first table.
"""

from functools import cache

from hanoi.engine.board import is_tower, shift, top_disk
from hanoi.engine.rules import FOUR_PEGS

# Distances to the tower on peg 0. A position's index has one base-4 digit per disk, smallest
# lowest. Larger disks that are already home add only zeros, so it serves every smaller size too.
_table = b"\0"
# Pegs are alike, so renaming them turns any goal peg into peg 0.
_DIGITS = {
    goal: str.maketrans(goal + FOUR_PEGS.pegs.replace(goal, ""), "0123") for goal in FOUR_PEGS.pegs
}


def has_table(disks: int) -> bool:
    return len(_table) >= 1 << 2 * disks


def build_table(disks: int) -> None:
    """Make the table cover `disks` disks. It is slow, so a server calls it from a thread."""
    global _table
    if not has_table(disks):
        from hanoi.engine.solver.four_peg_search import search

        _table = max(_table, search(disks), key=len)


def distance(position: str, goal_peg: str) -> int:
    position = position.rstrip(goal_peg)
    if not position:
        return 0
    if is_tower(position):
        return frame_stewart(len(position))[0]
    build_table(len(position))
    return _table[int(position[::-1].translate(_DIGITS[goal_peg]), 4)]


def moves(position: str, goal_peg: str) -> list[str]:
    position = position.rstrip(goal_peg)
    if position and is_tower(position):
        spares = [peg for peg in FOUR_PEGS.pegs if peg not in (position[0], goal_peg)]
        return _tower_moves(len(position), position[0], goal_peg, spares)
    found = []
    while position.strip(goal_peg):
        found.append(_closer_move(position, goal_peg))
        position = shift(position, found[-1])
    return found


def advice(position: str, goal_peg: str) -> tuple[int, str]:
    """The distance, and the first of `moves`; no move if the position is the goal."""
    position = position.rstrip(goal_peg)
    if not position:
        return 0, ""
    first = moves(position, goal_peg)[0] if is_tower(position) else _closer_move(position, goal_peg)
    return distance(position, goal_peg), first


@cache
def frame_stewart(disks: int) -> tuple[int, int]:
    """The fewest moves from tower to tower, and how many disks to set aside first."""
    if not disks:
        return 0, 0
    return min(
        (2 * frame_stewart(aside)[0] + (1 << disks - aside) - 1, aside) for aside in range(disks)
    )


def _tower_moves(disks: int, source: str, target: str, spares: list[str]) -> list[str]:
    if disks <= 1:
        return [source + target] * disks
    parking, *others = spares
    aside = frame_stewart(disks)[1] if others else disks - 1
    return [
        *_tower_moves(aside, source, parking, [*others, target]),
        *_tower_moves(disks - aside, source, target, others),
        *_tower_moves(aside, parking, target, [*others, source]),
    ]


def _closer_move(position: str, goal_peg: str) -> str:
    closer = distance(position, goal_peg) - 1
    tops = {peg: top_disk(position, peg) for peg in FOUR_PEGS.pegs}
    return next(
        pair
        for pair in FOUR_PEGS.pairs
        if tops[pair[0]]
        and not 0 < tops[pair[1]] < tops[pair[0]]
        and distance(shift(position, pair), goal_peg) == closer
    )
