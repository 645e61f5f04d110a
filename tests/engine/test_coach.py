from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.engine import Puzzle, Refusal, distance, solution
from hanoi.engine.board import play, shift, top_disk
from hanoi.engine.coach import Reason, goals, hint, review
from hanoi.engine.game import Game
from hanoi.engine.solver import adviser, best_move
from tests.engine.strategies import any_moves, puzzles
from tests.support.commands import command


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (Puzzle.of(4), Reason(4, "C", "C", "B", is_clear=False)),
        (Puzzle.of(start="BBBA"), Reason(4, "C", "C", "B", is_clear=True)),
        (Puzzle.of(start="BBBC"), Reason(3, "C", "C", "A", is_clear=False)),
        (Puzzle.of(start="CCA", goal="AAC"), Reason(3, "C", "B", "C", is_clear=True)),
        (Puzzle.of(3, rules="adjacent"), Reason(3, "C", "B", "C", is_clear=False)),
        (Puzzle.of(3, rules="four-pegs"), None),
    ],
)
def test_reasons(puzzle, reason):
    assert hint(puzzle).reason == reason


@given(puzzles(names=["classic", "cyclic", "adjacent"]))
def test_a_reason_comes_true_in_the_solution(puzzle):
    reason, position = hint(puzzle).reason, puzzle.start
    for move in solution(puzzle):
        if top_disk(position, move[0]) == reason.disk:
            break
        position = shift(position, move)
    assert move[1] == reason.stop
    assert position[: reason.disk - 1] == reason.aside * (reason.disk - 1)
    assert reason.is_clear == (position == puzzle.start)


@given(puzzles(), st.lists(any_moves, max_size=80))
def test_costs_add_up_and_better_moves_are_best(puzzle, tries):
    game = Game.new(puzzle)
    for move in tries:
        with suppress(Refusal):
            game = game.after(command(move))
    played = game.round
    verdicts = list(review(puzzle, played.moves))
    assert sum(v.cost for v in verdicts) == played.steps + distance(played.rest) - played.minimum
    for verdict in verdicts:
        assert (verdict.better is None) == (verdict.cost == 0)
        best = play(puzzle.rules, puzzle.start, verdict.better or verdict.move)
        assert distance(puzzle.resumed_at(best)) == distance(puzzle) - 1
        puzzle = puzzle.resumed_at(shift(puzzle.start, verdict.move))


def test_the_stack_of_goals_after_a_wrong_first_move():
    assert goals("CAAA", "C") == [(4, "C", "A"), (3, "B", "A"), (2, "C", "A"), (1, "B", "C")]


@given(st.text("ABC", min_size=1, max_size=10), st.sampled_from("ABC"))
def test_the_innermost_goal_is_the_best_move_from_any_position(position, peg):
    found, puzzle = goals(position, peg), Puzzle.of(start=position, goal=peg * len(position))
    innermost = [goal.largest_on + goal.peg for goal in found[-1:]]
    assert innermost == list(solution(puzzle))[:1]


@given(puzzles(most=4))
def test_the_quick_adviser_agrees_with_the_solver_at_every_position(puzzle):
    advise = adviser(puzzle)
    for position in map("".join, product(puzzle.rules.pegs, repeat=puzzle.disks)):
        rest = puzzle.resumed_at(position)
        first = next(solution(rest), "")
        assert advise(position) == (distance(rest), first)
        assert not first or best_move(rest) == first
