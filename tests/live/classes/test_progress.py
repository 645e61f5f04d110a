import pytest

from hanoi.engine import Puzzle, solution
from hanoi.engine.game import Game
from hanoi.engine.rules import RULE_SETS
from hanoi.live.classes.progress import Progress
from tests.support.commands import command


def stuck_after_each(actions, puzzle):
    game = Game.new(puzzle)
    progress, found = Progress(game), []
    for action in actions:
        game = game.after(command(action))
        progress.follow(game)
        found.append(progress.is_stuck)
    return found


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_shortest_way_is_never_stuck(rules):
    puzzle = Puzzle.of(4, rules=rules)
    assert not any(stuck_after_each(solution(puzzle), puzzle))


@pytest.mark.parametrize("circle", [["AB", "BA"], ["AB", "BC", "CA"], ["AB", "undo"]])
def test_six_moves_in_circles_are_stuck_until_new_ground_or_a_restart(circle):
    in_circles, puzzle = (circle * 3)[:6], Puzzle.of(4)
    until_then = [False] * 5 + [True]
    assert stuck_after_each([*in_circles, "AB", "AC"], puzzle) == [*until_then, True, False]
    assert stuck_after_each([*in_circles, "hint", "restart"], puzzle) == [*until_then, True, False]
