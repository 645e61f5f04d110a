from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.engine import Puzzle, Refusal, distance, towers
from hanoi.engine.commands import COMMANDS, Help
from hanoi.engine.game import Game
from tests.support.commands import after, command

PAIRS = ["AB", "AC", "BA", "BC", "CA", "CB"]
words = st.one_of(
    st.sampled_from([*PAIRS, "undo", "redo", "restart", "hint"]),
    st.builds("{}{}".format, st.sampled_from(PAIRS), st.integers(2, 7)),
)
positions = st.text("ABC", min_size=7, max_size=7)


def by_hand(disks, source, target):
    if not disks:
        return []
    (via,) = set("ABC") - {source, target}
    return [*by_hand(disks - 1, source, via), source + target, *by_hand(disks - 1, via, target)]


@given(st.lists(words, min_size=20, max_size=120))
def test_in_any_mix_of_commands_a_tower_move_is_its_single_moves(script):
    game = Game.new(Puzzle.of(7))
    for word in script:
        with suppress(Refusal):
            before, game = game, after(game, word)
            if word[2:].isdigit():
                slow = after(before, " ".join(by_hand(int(word[2:]), word[0], word[1])))
                assert (game.round.position, game.round.moves) == (
                    slow.round.position,
                    slow.round.moves,
                )
                assert (game.round.steps, game.length) == (slow.round.steps, slow.length)
                assert game.seq == before.seq + 1
    for played in game.rounds:
        replayed = after(Game.new(played.puzzle), " ".join(played.moves)).round
        assert (replayed.position, replayed.steps) == (played.position, played.steps)


def test_six_disks_are_three_gestures_and_perfect_but_not_by_hand():
    game = after(Game.new(Puzzle.of(6)), "AB5 AC BC5")
    assert (game.status, game.round.steps, game.round.perfect) == ("won", 63, True)
    assert game.marks._asdict() == {"solved": (6,), "perfect": (6,), "by_hand": ()}
    assert after(game, " ".join(["restart", *by_hand(6, "A", "C")])).marks.by_hand == (6,)


def test_undo_and_redo_take_it_as_one_and_give_no_length_back():
    undone = after(Game.new(Puzzle.of(6)), "AB5 undo")
    assert (undone.round.position, undone.round.by_hand, undone.length) == ("A" * 6, True, 32)
    redone = after(undone, "redo")
    assert (redone.round.steps, redone.round.by_hand, redone.length) == (31, False, 63)
    assert after(redone, "restart undo").length == 65


def test_passing_through_the_goal_solves_nothing():
    game = after(Game.new(Puzzle.of(start="AAAAAA", goal="CCAAAA")), "AB3")
    assert (game.round.position, game.status) == ("BBBAAA", "playing")


@pytest.mark.parametrize(
    ("puzzle", "word", "code"),
    [
        (Puzzle.of(6), "AC6", "forbidden_by_rules"),
        (Puzzle.of(6), f"AC{10**30}", "forbidden_by_rules"),
        (Puzzle.of(5), "AC2", "forbidden_by_rules"),
        (Puzzle.of(6, rules="cyclic"), "AB2", "forbidden_by_rules"),
        (Puzzle.of(6, rules="four-pegs"), "AB2", "forbidden_by_rules"),
        (Puzzle.of(6), "BC2", "not_a_tower"),
        (Puzzle.of(start="AABAAA"), "AC3", "not_a_tower"),
        (Puzzle.of(6), "AA2", "same_peg"),
        (Puzzle.of(6), "AD2", "bad_request"),
    ],
)
def test_refusals(puzzle, word, code):
    with pytest.raises(Refusal) as caught:
        after(Game.new(puzzle), word)
    assert caught.value.code == code


@given(positions, positions)
def test_a_hinted_tower_wastes_no_step(start, goal):
    puzzle = Puzzle.of(start=start[0] * 3 + start[3:], goal=goal)
    if move := towers.best_tower_move(puzzle, 6):
        played = after(Game.new(puzzle), move).round
        assert played.steps + distance(played.rest) == distance(puzzle)


@pytest.mark.parametrize(
    ("start", "move"), [("AAAAAA", "AB5"), ("BBBBBA", None), ("BBBBBC", "BC5"), ("AAAAA", None)]
)
def test_the_hinted_tower_is_the_tallest(start, move):
    puzzle = Puzzle.of(start=start)
    assert towers.best_tower_move(puzzle, towers.lift(puzzle)) == move


@pytest.mark.parametrize(
    ("made", "row"),
    [
        (command("AC"), ("move", "AC")),
        (command("AB9"), ("move_tower", "AB9")),
        (command("undo"), ("undo", "")),
        (Help("why"), ("help", "why")),
    ],
)
def test_a_command_is_one_row_of_the_log(made, row):
    assert (made.name, made.detail) == row
    assert COMMANDS[made.name].from_detail(made.detail) == made
