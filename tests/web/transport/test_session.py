"""What one Socket.IO client can make the server hold or do."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests
import websocket

from tests.support.client import Poller, rest_of
from tests.support.server import wait_until, with_limits
from tests.support.site import PATIENCE


def restarts(game, count):
    join = ["join", {"game": game["id"], "key": game["key"]}]
    events = [join, *(["restart", {"seq": seq}] for seq in range(count))]
    return ["40", *(f"421{json.dumps(event)}" for event in events)]


def test_packets_of_every_kind_spend_the_allowance(tmp_path):
    with with_limits(tmp_path, COMMAND_BURST=10, COMMANDS_PER_SECOND=0.01) as server:
        client = Poller(server)
        client.post(*["40", "41"] * 3, *["3"] * 4, "40")
        *connected, refused = client.read(4)
        assert [packet[:2] for packet in connected] == ["40"] * 3
        error = json.loads(refused.removeprefix("44"))["data"]
        assert (error["code"], 50 < error["details"]["seconds"] <= 100) == ("rate_limited", True)


def test_a_client_that_does_not_read_is_not_read_from_until_it_does(tmp_path, new_player):
    with with_limits(tmp_path, UNREAD_BYTES=5000) as server, ThreadPoolExecutor(1) as pool:
        game, client = server.new_game(), Poller(server)
        posting = pool.submit(client.post, *restarts(game, 100))
        wait_until(lambda: server.state(game["id"])["seq"] > 0)
        # Clients take turns, so all would have been read in the time that another plays as many.
        other = new_player(server)
        for _ in range(100):
            other.act("restart")
        held_at = server.state(game["id"])["seq"]
        assert json.loads(client.read(102)[-1][3:])[0]["state"]["seq"] == 100
        assert (held_at < 10, posting.result().ok) == (True, True)


def test_when_slow_clients_hold_too_much_the_longest_behind_is_dropped(tmp_path):
    with with_limits(tmp_path, BACKLOG_BYTES=100_000) as server:
        first, second = Poller(server), Poller(server)
        first.post(*restarts(server.new_game(), 90))
        assert first.is_open
        second.post(*restarts(server.new_game(), 90))
        assert (first.is_open, len(second.read(92))) == (False, 92)


def test_of_too_many_sessions_that_never_connect_the_oldest_is_closed(tmp_path):
    with with_limits(tmp_path, UNCONNECTED_SESSIONS=2) as server:
        connected = Poller(server)
        connected.post("40")
        idle = [Poller(server) for _ in range(3)]
        assert [each.is_open for each in (connected, *idle)] == [True, False, True, True]


def test_a_session_that_never_connects_is_closed_though_it_answers_pings(tmp_path):
    with with_limits(tmp_path, CONNECT_SECONDS=0.5, PING_SECONDS=1) as server:
        answering_pings = Poller(server)
        wait_until(lambda: not answering_pings.is_open)


def test_a_client_that_answers_no_ping_is_dropped(tmp_path):
    with with_limits(tmp_path, PING_SECONDS=0.1) as server:
        address = server.url.replace("http", "ws") + "/socket.io/?EIO=4&transport=websocket"
        with closing(websocket.create_connection(address, timeout=PATIENCE)) as silent:
            until_hung_up = b"".join(iter(lambda: silent.sock.recv(4096), b""))
    assert b"pingInterval" in until_hung_up


def test_a_websocket_takes_pings_and_messages_in_pieces(server, connect):
    client = connect(server)
    frame = websocket.ABNF.create_frame
    text = f'421["join", {{"game": "NoSuchGame12", "note": "{"塔" * 9000}"}}]'.encode()
    client.socket.send_frame(frame(text[:5000], websocket.ABNF.OPCODE_TEXT, fin=0))
    client.socket.ping("there?")
    client.socket.send_frame(frame(text[5000:], websocket.ABNF.OPCODE_CONT))
    assert client.socket.recv_data(control_frame=True) == (websocket.ABNF.OPCODE_PONG, b"there?")
    assert client.ack(1)["error"]["reason"] == "no_such_game"


@pytest.mark.parametrize("connection", ["Upgrade", "keep-alive"])
def test_a_spoilt_handshake_is_refused_and_long_polling_goes_on(server, connection):
    spoilt = {"Upgrade": "websocket", "Connection": connection}
    assert server.get("/socket.io/?EIO=4&transport=websocket", headers=spoilt).status_code == 400
    client = Poller(server)
    upgrade = client.url.replace("polling", "websocket")
    spoilt["Connection"] = "Upgrade"
    assert requests.get(upgrade, headers=spoilt, timeout=PATIENCE).status_code == 400
    client.post("40")
    assert client.read(1)[0].startswith("40")


def test_long_polling_takes_many_commands_in_one_request(server):
    game = server.new_game(disks=6)
    events = [["join", {"game": game["id"], "key": game["key"]}]]
    events += [
        ["move", {"seq": seq, "from": move[0], "to": move[1]}]
        for seq, move in enumerate(rest_of(game["state"]))
    ]
    Poller(server).post("40", *(f"42{json.dumps(event)}" for event in events))
    assert server.state(game["id"])["status"] == "won"
