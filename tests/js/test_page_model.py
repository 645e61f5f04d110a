"""The page shows a command's result before the server answers. Both must mean the same by it."""

import json
import random
import subprocess
from pathlib import Path

import msgspec

from hanoi.engine import Puzzle, Refusal, solution, towers
from hanoi.engine.commands import COMMANDS
from hanoi.engine.game import Game
from hanoi.live.games import views
from tests.support.commands import command
from tests.support.services import program

PUZZLES = [None, Puzzle.of(6), Puzzle.of(2, rules="cyclic"), Puzzle.of(3, rules="four-pegs")]


def some_word(game, chance):
    """Mostly good moves, so that levels get solved."""
    rest, pair = game.round.rest, chance.choice(["AB", "AC", "BA", "BC", "CA", "CB"])
    if not game.round.solved and chance.random() < 0.7:
        return towers.best_tower_move(rest, game.lift) or next(solution(rest))
    others = ["undo", "undo", "redo", "next", "hint", pair, f"{pair}{chance.randint(2, 6)}"]
    return chance.choice([*others * 3, "restart", "play_on"])


def trials():
    """(state, name, fields), and the engine's state after it or None if it refuses."""
    chance = random.Random(1)
    for puzzle in PUZZLES:
        game = Game.new(puzzle)
        for _ in range(1000):
            made, before = command(some_word(game, chance)), views.state("id", game)
            try:
                game = game.after(made)
                result = views.state("id", game)
            except Refusal:
                result = None
            yield (before, made.name, msgspec.to_builtins(made)), json.loads(json.dumps(result))


def near_part(state):
    """The page may know more moves than a state lists, or after an undo one fewer."""
    return state and state | {"done": state["done"][:15], "undone": state["undone"][:15]}


def test_the_page_predicts_every_command_as_the_engine_plays_it():
    asked, results = zip(*trials(), strict=True)
    script = [program("node"), Path(__file__).parent / "support" / "predict.js"]
    page = json.loads(subprocess.check_output(script, input=json.dumps(asked).encode()))
    assert set(page["names"]) == set(COMMANDS)
    assert any(state and state["campaign"] and state["status"] == "won" for state in results)
    for (before, name, _), result, predicted in zip(
        asked, results, page["predictions"], strict=True
    ):
        if name == "restart" and not (before["steps"] or before["helps"] or before["undos"]):
            assert predicted is None  # The page offers no restart of an untouched round.
            continue
        if predicted:
            for unused in ("pegs", "remaining"):  # A player's page shows neither.
                del result[unused], predicted[unused]
            if name == "undo" and before["given_up"]:
                # A state does not say whether the round brought back also followed a restart.
                result |= {"given_up": None, "can_undo": result["steps"] > 0}
        assert near_part(predicted) == near_part(result), (before, name)
