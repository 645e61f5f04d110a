"""Playing and watching over Socket.IO, against a real server."""

import json

import pytest

from hanoi.engine.commands import COMMANDS
from tests.support.client import rest_of


def code_of(ack):
    assert ack["ok"] is False
    assert ack["error"]["message"]
    return ack["error"]["code"]


def test_a_move_is_acknowledged_and_sent_to_everyone_else(server, seat, watch):
    player = seat(server)
    watcher = watch(server, player.game)
    state = player.play(["AC", "AB", "CB", "AC"])[-1]["state"]
    expected = {
        "id": player.game["id"],
        "seq": 4,
        "rules": "classic",
        "disks": 3,
        "pegs": {"A": [], "B": [2, 1], "C": [3]},
        "goal": "CCC",
        "steps": 4,
        "minimum": 7,
        "status": "playing",
    }
    assert state.items() >= expected.items()
    assert watcher.wait_for("state", seq=4) == state == server.state(state["id"])
    assert player.heard("state") == []


@pytest.mark.parametrize(
    ("move", "code"),
    [("BA", "empty_peg"), ("AA", "same_peg"), ("AC", "larger_on_smaller"), ("AD", "bad_request")],
)
def test_a_refused_move_changes_nothing(server, seat, move, code):
    player = seat(server)
    before = player.move("AC")["state"]
    ack = player.move(move)
    assert code_of(ack) == code
    assert ack["state"] == before == server.state(before["id"])


def test_a_whole_campaign_sent_at_once_is_applied_in_order_and_won_once(server, seat, watch):
    player = seat(server)
    watcher = watch(server, player.game)
    commands = []
    for disks in range(3, 10):
        moves = rest_of({"rules": "classic", "position": "A" * disks, "goal": "C" * disks})
        commands += [("move", {"from": move[0], "to": move[1]}) for move in moves] + [("next", {})]
    sent = [player.send(name, {"seq": seq} | rest) for seq, (name, rest) in enumerate(commands)]
    *acks, last = [player.ack(number) for number in sent]
    assert [ack["state"]["seq"] for ack in acks] == list(range(1, len(commands)))
    assert code_of(last) == code_of(player.move("CA")) == "round_over"
    for client in (player, watcher):
        client.wait_for("won")
        assert client.heard("won") == [{"disks": 9, "steps": 511, "minimum": 511}]
        assert client.heard("level_up") == [
            {"disks": n, "next_disks": n + 1, "steps": 2**n - 1, "minimum": 2**n - 1}
            for n in range(3, 9)
        ]
    assert watcher.heard("state")[-1]["status"] == "won"


def test_a_command_sent_twice_counts_once_and_two_tabs_cannot_both_move(server, seat, connect):
    player, other_tab = seat(server), connect(server)
    other_tab.join(player.game)
    sent = [(client, *client.send_moves(["AC"])) for client in (player, player, other_tab)]
    acks = [client.ack(number) for client, number in sent]
    assert [code_of(ack) for ack in acks if not ack["ok"]] == ["stale", "stale"]
    assert sum(ack["ok"] for ack in acks) == server.state(player.game["id"])["steps"] == 1
    assert code_of(player.call("restart", {"seq": 7})) == "stale"


def test_a_command_that_would_not_do_what_its_sender_saw_is_stale(server, seat):
    player = seat(server)
    state = player.play(["AC", "AB"])[-1]["state"]
    assert (state["done"], state["undone"]) == (["AB", "AC"], [])
    assert code_of(player.act("undo", position="CBA", leads_to="ABA")) == "stale"
    assert player.act("undo", position="CBA", leads_to="CAA")["state"]["undone"] == ["AB"]
    assert player.act("restart")["state"]["given_up"]["position"] == "CAA"
    assert player.call("ping", {}) == {"ok": True}


@pytest.mark.parametrize("name", COMMANDS)
def test_only_the_player_may_act(server, connect, name):
    game, client = server.new_game(), connect(server)
    payload = {"seq": 0, "from": "A", "to": "C", "disks": 2, "kind": "why"}
    refusal = client.call(name, payload)
    assert (code_of(refusal), "state" in refusal) == ("not_joined", False)
    assert client.join(game | {"key": "a guess"})["role"] == "watcher"
    assert code_of(client.call(name, payload)) == "not_player"
    assert server.state(game["id"])["seq"] == 0


def test_a_connection_follows_one_game_and_its_key_does_not_carry_over(server, seat, watch):
    first, second = seat(server), seat(server)
    wanderer = watch(server, first.game)
    assert wanderer.join(first.game)["role"] == "player"
    assert wanderer.join(second.game, with_key=False)["role"] == "watcher"
    first.move("AB")
    second.move("AC")
    wanderer.wait_for("state", seq=1)
    assert [state["id"] for state in wanderer.heard("state")] == [second.game["id"]]


def test_counts_and_presence(server, seat, watch):
    player = seat(server)
    watchers = [watch(server, player.game) for _ in range(8)]
    player.wait_for("watchers", count=8)
    assert len(player.heard("watchers")) < 8
    player.events.clear()
    watchers.pop().close()
    player.wait_for("watchers", count=7)
    player.close()
    watchers[0].wait_for("presence", player_connected=False)


def test_hints_undo_and_redo_are_recorded(server, seat):
    player = seat(server)
    player.move("AB")
    ack = player.act("hint")
    assert ack["hint"].items() >= {"from": "B", "to": "C", "remaining": 7}.items()
    assert (ack["state"]["seq"], ack["state"]["helps"]) == (2, 1)
    assert [player.act(name)["state"]["steps"] for name in ("undo", "redo")] == [0, 1]
    assert player.act("restart")["state"]["position"] == "AAA"
    assert player.act("undo")["state"]["position"] == "BAA"
    player.solve()
    (played,) = server.get(f"/api/games/{player.game['id']}/rounds").json()["rounds"]
    assert (played["solved"], played["undos"], played["perfect"]) == (True, 2, False)


@pytest.mark.parametrize(
    ("rules", "minimum"), [("classic", 31), ("cyclic", 163), ("adjacent", 242), ("four-pegs", 13)]
)
def test_following_hints_wins_in_the_minimum(server, seat, rules, minimum):
    player = seat(server, rules=rules, disks=5)
    for remaining in range(minimum, 0, -1):
        hint = player.act("hint")["hint"]
        assert hint["remaining"] == remaining
        player.move(hint["from"] + hint["to"])
    assert player.wait_for("won") == {"disks": 5, "steps": minimum, "minimum": minimum}


@pytest.mark.parametrize(
    "text",
    [
        '["move"]',
        '["move", null]',
        '["move", "AC"]',
        '["move", {"seq": 0, "from": "A", "to": "C"}, 1]',
        '["move", {"seq": false, "from": "A", "to": "C"}]',
        '["move", {"seq": "0", "from": "A", "to": "C"}]',
        '["move", {"seq": 0, "from": ["A"], "to": "C"}]',
        '["move", {"seq": 0, "from": "", "to": "AC"}]',
        '["move", {"seq": NaN, "from": "A", "to": "C"}]',
        '["join", {"game": 7}]',
        '["join", {"game": "\\ud800"}]',
        '["help", {"seq": 0, "kind": "luck"}]',
        '["fly", {}]',
        '["disconnect", {}]',
        '["connect", {}]',
        "[{}]",
        "[]",
        "{}",
        '["move", {',
        pytest.param("[" * 5000, id="deep"),
    ],
)
def test_a_malformed_event_gets_a_coded_refusal(server, seat, text):
    player = seat(server)
    ack = player.ack(player.send_text(text))
    assert (code_of(ack), ack["state"]["seq"]) == ("bad_request", 0)
    assert player.move("AC")["ok"]
    assert "Traceback" not in server.log


@pytest.mark.parametrize("noise", ["", "x", "4", "49", "9", "451-[", b"\xff\x00"])
def test_noise_on_a_socket_harms_nobody(server, seat, noise):
    noisy, player = seat(server), seat(server)
    noisy.socket.send(noise, opcode=2 if isinstance(noise, bytes) else 1)
    assert player.move("AC")["ok"]
    assert server.state(noisy.game["id"])["seq"] == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize("game_id", ["NoSuchGame12", "", "\0", "../x"])
def test_joining_an_unknown_game(server, connect, game_id):
    assert code_of(connect(server).call("join", {"game": game_id})) == "not_found"


def test_long_polling_takes_many_commands_in_one_request(server):
    game = server.new_game(disks=6)
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    events = [["join", {"game": game["id"], "key": game["key"]}]]
    events += [
        ["move", {"seq": seq, "from": move[0], "to": move[1]}]
        for seq, move in enumerate(rest_of(game["state"]))
    ]
    server.post(path, data="\x1e".join(["40", *(f"42{json.dumps(event)}" for event in events)]))
    assert server.state(game["id"])["status"] == "won"


def test_a_move_made_on_another_position_is_stale_even_with_the_right_seq(server, seat):
    player = seat(server)
    player.act("hint")
    move = {"from": "A", "to": "C"}
    assert code_of(player.act("move", position="BAA", **move)) == "stale"
    assert player.act("move", position="AAA", **move)["ok"]
