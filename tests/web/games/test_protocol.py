"""Playing and watching. What needs a real socket is in transport/test_both_transports.py."""

import pytest

from hanoi.engine.commands import COMMANDS
from tests.support.client import code_of


@pytest.mark.parametrize(
    ("move", "code"),
    [("BA", "empty_peg"), ("AA", "same_peg"), ("AC", "larger_on_smaller"), ("AD", "bad_request")],
)
def test_a_refused_move_changes_nothing(app, new_player, move, code):
    player = new_player(app)
    before = player.move("AC")["state"]
    ack = player.move(move)
    assert code_of(ack) == code
    assert ack["state"] == before == app.state(before["id"])


def test_a_command_that_would_not_do_what_its_sender_saw_is_stale(app, new_player):
    player = new_player(app)
    state = player.play(["AC", "AB"])[-1]["state"]
    assert (state["done"], state["undone"]) == (["AB", "AC"], [])
    assert code_of(player.act("undo", position="CBA", leads_to="ABA")) == "stale"
    assert player.act("undo", position="CBA", leads_to="CAA")["state"]["undone"] == ["AB"]
    assert player.act("restart")["state"]["given_up"]["position"] == "CAA"
    assert player.call("ping", {}) == {"ok": True}


@pytest.mark.parametrize("name", COMMANDS)
def test_only_the_player_may_act(app, connect, name):
    game, client = app.new_game(), connect(app)
    payload = {"seq": 0, "from": "A", "to": "C", "disks": 2, "kind": "why"}
    refusal = client.call(name, payload)
    assert (code_of(refusal), "state" in refusal) == ("not_joined", False)
    assert client.join(game | {"key": "a guess"})["role"] == "watcher"
    assert code_of(client.call(name, payload)) == "not_player"
    assert app.state(game["id"])["seq"] == 0


def test_a_connection_follows_one_game_and_its_key_does_not_carry_over(app, new_player, watch):
    first, second = new_player(app), new_player(app)
    wanderer = watch(app, first.game)
    assert wanderer.join(first.game)["role"] == "player"
    assert wanderer.join(second.game, with_key=False)["role"] == "watcher"
    first.move("AB")
    second.move("AC")
    wanderer.wait_for("state", seq=1)
    assert [state["id"] for state in wanderer.heard("state")] == [second.game["id"]]


def test_counts_and_presence(app, new_player, watch):
    player = new_player(app)
    watchers = [watch(app, player.game) for _ in range(8)]
    player.wait_for("watchers", count=8)
    assert len(player.heard("watchers")) < 8
    player.events.clear()
    watchers.pop().close()
    player.wait_for("watchers", count=7)
    player.close()
    watchers[0].wait_for("presence", player_connected=False)


def test_hints_undo_and_redo_are_recorded(app, new_player):
    player = new_player(app)
    player.move("AB")
    ack = player.act("hint")
    assert ack["hint"].items() >= {"from": "B", "to": "C", "remaining": 7}.items()
    assert (ack["state"]["seq"], ack["state"]["helps"]) == (2, 1)
    assert [player.act(name)["state"]["steps"] for name in ("undo", "redo")] == [0, 1]
    assert player.act("restart")["state"]["position"] == "AAA"
    assert player.act("undo")["state"]["position"] == "BAA"
    player.solve()
    (played,) = app.get(f"/api/games/{player.game['id']}/rounds").json()["rounds"]
    assert (played["solved"], played["undos"], played["perfect"]) == (True, 2, False)


@pytest.mark.parametrize(
    ("rules", "minimum"), [("classic", 31), ("cyclic", 163), ("adjacent", 242), ("four-pegs", 13)]
)
def test_following_hints_wins_in_the_minimum(app, new_player, rules, minimum):
    player = new_player(app, rules=rules, disks=5)
    for remaining in range(minimum, 0, -1):
        hint = player.act("hint")["hint"]
        assert hint["remaining"] == remaining
        player.move(hint["from"] + hint["to"])
    assert player.wait_for("won") == {"disks": 5, "steps": minimum, "minimum": minimum}


@pytest.mark.parametrize("game_id", ["NoSuchGame12", "", "\0", "../x"])
def test_joining_an_unknown_game(app, connect, game_id):
    assert code_of(connect(app).call("join", {"game": game_id})) == "not_found"


def test_a_move_made_on_another_position_is_stale_even_with_the_right_seq(app, new_player):
    player = new_player(app)
    player.act("hint")
    move = {"from": "A", "to": "C"}
    assert code_of(player.act("move", position="BAA", **move)) == "stale"
    assert player.act("move", position="AAA", **move)["ok"]


def test_a_game_takes_only_so_many_commands(app, set_limits, new_player):
    set_limits(COMMANDS_PER_GAME=2)
    player = new_player(app)
    player.play(["AC", "AB"])
    assert code_of(player.move("CB")) == "too_large"
    assert player.move("CB")["error"]["details"] == {"limit": 2, "can_play_on": False}
    assert player.act("play_on")["error"]["reason"] == "not_full"


def test_undo_history_and_rounds_survive_a_restart(app, new_player, connect):
    player = new_player(app)
    player.solve()
    player.act("next")
    player.play(["AB", "AC"])
    for name in ("hint", "undo", "restart"):
        before = player.act(name)["state"]
    returned = connect(app.restart())
    assert returned.join(player.game)["state"] == before
    assert [returned.act(name)["state"]["position"] for name in ("undo", "redo")] == [
        "BAAA",
        "BCAA",
    ]
