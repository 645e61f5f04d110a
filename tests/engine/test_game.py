from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.engine import Puzzle, Refusal, solution
from hanoi.engine.board import play, stacks
from hanoi.engine.game import Game
from tests.engine.strategies import any_moves, puzzles
from tests.support.commands import after, command

commands = st.one_of(any_moves, st.sampled_from(["undo", "redo", "restart", "next", "hint"]))


def solved(game):
    return after(game, " ".join(solution(game.round.rest)))


def refusal_of(game, script):
    with pytest.raises(Refusal) as caught:
        after(game, script)
    return caught.value.code


@given(puzzles(), st.lists(any_moves, max_size=60))
def test_moves_behave_like_pops_and_pushes_on_real_stacks(puzzle, moves):
    position, rules = puzzle.start, puzzle.rules
    piles = stacks(position, rules.pegs)
    for move in moves:
        source, target = piles.get(move[0]), piles.get(move[1])
        if move in rules.pairs and source and (not target or target[-1] > source[-1]):
            target.append(source.pop())
            position = play(rules, position, move)
        else:
            with pytest.raises(Refusal):
                play(rules, position, move)
        assert stacks(position, rules.pegs) == piles


@given(puzzles(most=3), st.lists(commands, max_size=80))
def test_after_any_commands_each_round_replays_to_its_position(puzzle, script):
    game, accepted = Game.new(puzzle), 0
    for word in script:
        for name, allowed in (("undo", game.can_undo), ("redo", game.can_redo)):
            if allowed:
                game.after(command(name))
            else:
                refusal_of(game, name)
        with suppress(Refusal):
            game = after(game, word)
            accepted += 1
    assert game.seq == accepted
    for attempt in game.rounds:
        assert after(Game.new(puzzle), " ".join(attempt.moves)).round.position == attempt.position
        assert attempt.steps == len(attempt.moves)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("BC", "empty_peg"),
        ("AA", "same_peg"),
        ("AC AC", "larger_on_smaller"),
        ("AD", "bad_request"),
        ("next", "round_not_over"),
        ("undo", "nothing_to_undo"),
        ("redo", "nothing_to_redo"),
        ("AC undo AB redo", "nothing_to_redo"),
        ("AC restart AB undo undo", "nothing_to_undo"),
    ],
)
def test_refusals(script, code):
    assert refusal_of(Game.new(), script) == code


def test_rule_sets_forbid_their_pairs():
    assert refusal_of(Game.new(Puzzle.of(2, rules="cyclic")), "AB BA") == "forbidden_by_rules"
    assert refusal_of(Game.new(Puzzle.of(2, rules="adjacent")), "AC") == "forbidden_by_rules"


def test_a_tower_on_b_completes_nothing():
    game = after(Game.new(), "AB AC BC AB CA CB AB")
    assert (game.round.position, game.status) == ("BBB", "playing")


def test_the_campaign_runs_from_three_disks_to_nine():
    game = Game.new()
    for disks in range(3, 9):
        assert (game.round.puzzle.disks, game.round.steps) == (disks, 0)
        game = solved(game)
        assert (game.status, game.round.steps) == ("level_complete", 2**disks - 1)
        game = after(game, "next")
    game = solved(game)
    assert game.status == "won"
    for script in ("CA", "next", "undo", "redo", "hint"):
        assert refusal_of(game, script) == "round_over"


def test_undo_brings_back_a_round_given_up_but_not_a_solved_one():
    back = after(Game.new(), "AC AB restart hint restart undo undo")
    assert (back.round.moves, len(back.rounds), back.round.helps) == (["AC", "AB"], 1, 1)
    assert refusal_of(solved(Game.new()), "restart undo") == "nothing_to_undo"
    assert refusal_of(solved(Game.new()), "next undo") == "nothing_to_undo"


def test_a_level_once_solved_stays_solved():
    again = after(solved(Game.new()), "restart AB")
    assert (again.status, again.can_next, again.marks.perfect) == ("playing", True, (3,))
    onward = after(again, "next")
    assert (onward.round.position, onward.can_next, onward.can_undo) == ("AAAA", False, False)
    assert refusal_of(onward, "undo") == "nothing_to_undo"
    assert refusal_of(solved(Game.new(Puzzle.of(3))), "restart next") == "round_not_over"


@pytest.mark.parametrize(
    ("script", "perfect"),
    [("", True), ("AB restart", True), ("AB", False), ("AB undo", False), ("hint", False)],
)
def test_perfect_means_fewest_moves_with_no_undo_or_help(script, perfect):
    assert solved(after(Game.new(), script)).round.perfect is perfect


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "size_missing"),
        ({"disks": 0}, "size_out_of_range"),
        ({"disks": 11}, "size_out_of_range"),
        ({"disks": 8, "rules": "cyclic"}, "size_out_of_range"),
        ({"disks": 3, "rules": "spiral"}, "unknown_rules"),
        ({"start": "AAD"}, "bad_position"),
        ({"start": "AA", "goal": "CCC"}, "sizes_differ"),
        ({"disks": 2, "goal": ""}, "sizes_differ"),
        ({"rules": "four-pegs", "goal": "CD"}, "goal_not_a_tower"),
        ({"start": "CC"}, "start_is_goal"),
    ],
)
def test_unplayable_puzzles_name_their_cause(fields, reason):
    with pytest.raises(Refusal, match=reason):
        Puzzle.playable(**fields)
