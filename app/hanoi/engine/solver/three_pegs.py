"""Shortest solutions on three pegs, under any set of allowed pairs, with no search.

Whenever a disk moves, all smaller disks stand in one tower on the third peg. So a solution is a
short list of legs, a few per disk: a single disk's hop, or the transfer of a whole tower. The
length, the moves and the position part-way all follow from that one list.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain

from hanoi.engine.puzzle import Puzzle

Pairs = tuple[str, ...]
# (size, move, whole): disk `size` makes the move, or with `whole` the tower of disks 1 to `size`.
Leg = tuple[int, str, bool]

THIRD_PEG = {"AB": "C", "BA": "C", "AC": "B", "CA": "B", "BC": "A", "CB": "A"}
_LONGEST_RUN = 4096


def plan(puzzle: Puzzle) -> list[Leg]:
    """The legs of a shortest solution."""
    pairs, start, goal = puzzle.rules.pairs, puzzle.start, puzzle.goal
    disk = len(start)
    while disk and start[disk - 1] == goal[disk - 1]:
        disk -= 1
    if not disk:
        return []
    # The largest misplaced disk may do best to go round by the third peg, so try both ways.
    plans = [
        _gather(pairs, start[: disk - 1], THIRD_PEG[route[0]])
        + _travel(disk, route)
        + _scatter(pairs, THIRD_PEG[route[-1]], goal[: disk - 1])
        for route in _routes(pairs, start[disk - 1] + goal[disk - 1])
    ]
    return min(plans, key=lambda legs: _length(pairs, legs))


def distance(puzzle: Puzzle) -> int:
    return _advise(puzzle.rules.pairs, puzzle.goal, {}, puzzle.start)[0]


def first_move(puzzle: Puzzle) -> str:
    size, move, whole = plan(puzzle)[0]
    while whole:
        size, move, whole = _unfold(puzzle.rules.pairs, size, move)[0]
    return move


def adviser(puzzle: Puzzle) -> Callable[[str], tuple[int, str]]:
    """`distance` and `first_move` from any position to the puzzle's goal, for asking many times."""
    return partial(_advise, puzzle.rules.pairs, puzzle.goal, {})


def _advise(
    pairs: Pairs, goal: str, known: dict[str, tuple[int, str]], position: str
) -> tuple[int, str]:
    """The length and the first move of `plan`, which is several times quicker without the legs."""
    disk = len(position)
    while disk and position[disk - 1] == goal[disk - 1]:
        disk -= 1
    best = 0, ""
    for aside, rest, hop in _ways_home(pairs, position[disk - 1], goal[:disk]) if disk else ():
        length, first = _gathering(pairs, position[: disk - 1], aside, known)
        if not best[0] or length + rest < best[0]:
            best = length + rest, first or hop
    return best


@lru_cache(maxsize=4096)
def _ways_home(pairs: Pairs, source: str, goal: str) -> list[tuple[str, int, str]]:
    """For each route of the goal's largest disk from `source`: where the smaller disks wait, how
    many moves there are from then on, and the first of them."""
    found = []
    for route in _routes(pairs, source + goal[-1]):
        legs = _travel(len(goal), route) + _scatter(pairs, THIRD_PEG[route[-1]], goal[:-1])
        found.append((THIRD_PEG[route[0]], _length(pairs, legs), route[0]))
    return found


def runs(puzzle: Puzzle) -> Iterator[Sequence[str]]:
    pairs = puzzle.rules.pairs
    waiting = plan(puzzle)[::-1]
    while waiting:
        leg = waiting.pop()
        if _length(pairs, [leg]) <= _LONGEST_RUN:
            yield _moves(pairs, leg)
        else:
            waiting += reversed(_unfold(pairs, leg[0], leg[1]))


def position_after(puzzle: Puzzle, moves: int) -> str:
    pairs, position = puzzle.rules.pairs, puzzle.start
    waiting = plan(puzzle)[::-1]
    while moves:
        size, move, whole = leg = waiting.pop()
        length = _length(pairs, [leg])
        if length > moves:
            waiting += reversed(_unfold(pairs, size, move))
            continue
        smaller = move[1] * (size - 1) if whole else position[: size - 1]
        position = smaller + move[1] + position[size:]
        moves -= length
    return position


@cache
def _routes(pairs: Pairs, move: str) -> list[tuple[str, ...]]:
    """The allowed ways for one disk to make `move`: straight first, then by the third peg."""
    third = THIRD_PEG[move]
    ways = [(move,), (move[0] + third, third + move[1])]
    return [way for way in ways if all(hop in pairs for hop in way)]


@cache
def _travel(disk: int, route: tuple[str, ...]) -> list[Leg]:
    """One disk's hops, and between two hops the smaller tower getting out of the way."""
    if len(route) == 1:
        return [(disk, route[0], False)]
    first, second = route
    aside = _transfer(disk - 1, THIRD_PEG[first] + THIRD_PEG[second])
    return [(disk, first, False), *aside, (disk, second, False)]


def _transfer(size: int, move: str) -> list[Leg]:
    return [(size, move, True)] if size else []


@cache
def _finish(pairs: Pairs, size: int, move: str) -> tuple[str, list[Leg]]:
    """Where the smaller disks must wait for disk `size` to make `move`, and the legs from then
    until the whole tower has arrived."""
    route = _routes(pairs, move)[0]
    follow = _transfer(size - 1, THIRD_PEG[route[-1]] + move[1])
    return THIRD_PEG[route[0]], _travel(size, route) + follow


def _unfold(pairs: Pairs, size: int, move: str) -> list[Leg]:
    """A tower's transfer, one level of the recursion deeper."""
    waiting_peg, legs = _finish(pairs, size, move)
    return _transfer(size - 1, move[0] + waiting_peg) + legs


def _gather(pairs: Pairs, position: str, peg: str) -> list[Leg]:
    """From any position to a tower: go down from the largest disk, carrying the peg to reach."""
    backwards: list[Leg] = []
    for disk in range(len(position), 0, -1):
        if position[disk - 1] != peg:
            peg, legs = _finish(pairs, disk, position[disk - 1] + peg)
            backwards += reversed(legs)
    return backwards[::-1]


def _gathering(
    pairs: Pairs, position: str, peg: str, known: dict[str, tuple[int, str]]
) -> tuple[int, str]:
    """The length and the first move of `_gather`. `known` keeps the answers."""
    if not (position := position.rstrip(peg)):
        return 0, ""
    if (key := position + peg) not in known:
        aside, rest, hop = _finish_in_brief(pairs, len(position), position[-1] + peg)
        length, first = _gathering(pairs, position[:-1], aside, known)
        known[key] = length + rest, first or hop
    return known[key]


@cache
def _finish_in_brief(pairs: Pairs, size: int, move: str) -> tuple[str, int, str]:
    """As `_finish`, with the legs' length and first move in their place."""
    aside, legs = _finish(pairs, size, move)
    return aside, _length(pairs, legs), legs[0][1]


def _scatter(pairs: Pairs, peg: str, position: str) -> list[Leg]:
    """From a tower to any position: a gathering under the reversed rules, played backwards."""
    legs = _gather(tuple(pair[::-1] for pair in pairs), position, peg)
    return [(size, move[::-1], whole) for size, move, whole in reversed(legs)]


def _length(pairs: Pairs, legs: list[Leg]) -> int:
    return sum(_transfer_length(pairs, size, move) if whole else 1 for size, move, whole in legs)


@cache
def _transfer_length(pairs: Pairs, size: int, move: str) -> int:
    return _length(pairs, _unfold(pairs, size, move))


@cache
def _moves(pairs: Pairs, leg: Leg) -> tuple[str, ...]:
    size, move, whole = leg
    if not whole:
        return (move,)
    return tuple(chain.from_iterable(_moves(pairs, part) for part in _unfold(pairs, size, move)))
