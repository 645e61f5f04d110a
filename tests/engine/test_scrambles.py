from datetime import date, timedelta

import pytest

from hanoi.engine import distance, scrambles, solution
from hanoi.engine.board import is_tower, shift, top_disk


def puzzle_of(day):
    return scrambles.daily(day.isoformat(), day.weekday())


@pytest.mark.parametrize(
    ("day", "start", "goal"),
    [
        ("2026-01-01", "CACCA", "AAAAC"),
        ("2026-12-21", "BCCA", "CBBC"),
        ("2026-12-25", "AAACBC", "CBAABA"),
        ("2026-12-26", "ACAAB", "CBCBA"),
        ("2026-12-27", "AABABC", "BABCBA"),
        ("2031-07-15", "ACCB", "ABCC"),
    ],
)
def test_a_days_puzzle_never_changes(day, start, goal):
    assert puzzle_of(date.fromisoformat(day))[1:] == (start, goal)


def moves_of_largest(puzzle):
    position, count = puzzle.start, 0
    for move in solution(puzzle):
        count += top_disk(position, move[0]) == puzzle.disks
        position = shift(position, move)
    return count


def test_a_year_of_days_is_in_range_easier_early_in_the_week_and_has_its_traps():
    monday = date(2026, 1, 5)
    for week in range(52):
        puzzles = [puzzle_of(monday + timedelta(7 * week + day)) for day in range(7)]
        moves = [distance(puzzle) for puzzle in puzzles]
        assert 8 <= moves[0] < moves[1] < moves[2] < min(moves[3:]) <= max(moves) <= 30
        assert all(4 <= each.disks <= 6 and not is_tower(each.goal) for each in puzzles)
        assert [moves_of_largest(puzzles[day]) for day in (3, 5)] == [2, 2]
