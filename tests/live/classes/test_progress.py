from contextlib import closing

import pytest

from hanoi.engine import Puzzle, solution
from hanoi.engine.rules import RULE_SETS
from hanoi.live.assembly import assemble
from hanoi.live.classes.progress import is_stuck_in_play
from hanoi.live.subscriber import Subscriber
from hanoi.store.opening import open_database
from tests.support.commands import command

FOUR_DISKS = Puzzle.of(4)
BEST = list(solution(FOUR_DISKS))


class DeafLine:
    def is_backed_up(self):
        return False

    def push(self, _message):
        pass


@pytest.fixture
def stuck_after_each(tmp_path):
    """Also checks that a process which has only the log comes to the same answers."""

    def found(actions, puzzle=FOUR_DISKS):
        running, _ = assemble(database).games.create(puzzle, "browser")
        player, answers = Subscriber(DeafLine(), "browser"), []
        running.join(player)
        for action in actions:
            running.submit(player, running.game.seq, command(action), None, None)
            replayed = assemble(database).games.open(running.id)
            answers.append(is_stuck_in_play(running.game, running.recent_positions))
            assert is_stuck_in_play(replayed.game, replayed.recent_positions) == answers[-1]
        return answers

    with closing(open_database(f"sqlite:///{tmp_path}/hanoi.db")) as database:
        yield found


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_shortest_way_is_never_stuck(stuck_after_each, rules):
    puzzle = Puzzle.of(4, rules=rules)
    assert not any(stuck_after_each(solution(puzzle), puzzle))


@pytest.mark.parametrize("circle", [["AB", "BA"], ["AB", "BC", "CA"], ["AB", "undo"]])
def test_six_moves_in_circles_are_stuck_until_new_ground_or_a_restart(stuck_after_each, circle):
    in_circles = (circle * 3)[:6]
    until_then = [False] * 5 + [True]
    assert stuck_after_each([*in_circles, "AB", "AC"]) == [*until_then, True, False]
    assert stuck_after_each([*in_circles, "hint", "restart"]) == [*until_then, True, False]


@pytest.mark.parametrize(("few", "times"), [(1, 6), (2, 3), (3, 2), (7, 2)])
def test_restarting_after_every_few_moves_is_stuck_until_new_ground(stuck_after_each, few, times):
    false_starts = [*BEST[:few], "restart"] * times
    after_them = stuck_after_each([*false_starts, *BEST])[len(false_starts) - 1 :]
    assert after_them == [True] * (few + 1) + [False] * (len(BEST) - few)


def test_starting_again_for_a_better_run_is_not_stuck(stuck_after_each):
    assert not any(stuck_after_each([*BEST[:7], "restart", "restart", *BEST]))
    assert not any(stuck_after_each([*BEST[:14], "restart"] * 2 + BEST))
