from contextlib import suppress
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from hanoi.engine import Puzzle, Refusal
from hanoi.engine.game import Game
from hanoi.live.games.totals import NO_ROUNDS, Totals
from tests.support.commands import command

WORDS = ["AB", "AC", "BC", "restart", "restart", "undo", "undo", "redo", "hint"]


@given(st.lists(st.sampled_from(WORDS), min_size=20, max_size=60))
def test_totals_kept_as_a_game_goes_equal_those_of_all_its_rounds(script):
    game, earlier = Game.new(Puzzle.of(1)), NO_ROUNDS
    for word in script:
        with suppress(Refusal):
            before, game = game, game.after(command(word))
            earlier = earlier.following(before, game)
        assert earlier == reduce(Totals.plus, game.rounds[:-1], NO_ROUNDS)
