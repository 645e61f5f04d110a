"""What one Socket.IO client can make the server hold or do."""

import json
import time

import pytest
import requests
import websocket

from tests.support.server import PATIENCE, Server, hanoi_after, wait_until, with_limits


class Poller:
    """A long-polling session that reads only when told to."""

    def __init__(self, server):
        self.url = f"{server.url}/socket.io/?EIO=4&transport=polling"
        self.url += "&sid=" + json.loads(requests.get(self.url, timeout=PATIENCE).text[1:])["sid"]

    def post(self, *packets, timeout=PATIENCE):
        return requests.post(self.url, data="\x1e".join(packets), timeout=timeout)

    def read(self, count):
        packets = []
        while len(packets) < count:
            response = requests.get(self.url, timeout=PATIENCE)
            response.raise_for_status()
            packets += response.text.split("\x1e")
        return packets

    @property
    def is_open(self):
        return self.post("3").ok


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


def test_a_client_that_does_not_read_is_not_read_from_until_it_does(tmp_path):
    with with_limits(tmp_path, UNREAD_BYTES=5000) as server:
        game, client = server.new_game(), Poller(server)
        with pytest.raises(requests.Timeout):
            client.post(*restarts(game, 100), timeout=1)
        assert server.state(game["id"])["seq"] < 10
        assert json.loads(client.read(102)[-1][3:])[0]["state"]["seq"] == 100


def test_when_slow_clients_hold_too_much_the_longest_behind_is_dropped(tmp_path):
    with with_limits(tmp_path, BACKLOG_BYTES=100_000) as server:
        first, second = Poller(server), Poller(server)
        first.post(*restarts(server.new_game(), 90))
        assert first.is_open
        second.post(*restarts(server.new_game(), 90))
        assert (first.is_open, len(second.read(92))) == (False, 92)


def test_sessions_that_never_connect_are_few_and_short_lived(tmp_path):
    with with_limits(tmp_path, UNCONNECTED_SESSIONS=2) as server:
        connected = Poller(server)
        connected.post("40")
        idle = [Poller(server) for _ in range(3)]
        assert [each.is_open for each in (connected, *idle)] == [True, False, True, True]
    with with_limits(tmp_path, CONNECT_SECONDS=0.5, PING_SECONDS=1) as server:
        answering_pings = Poller(server)
        wait_until(lambda: not answering_pings.is_open)


def test_every_ping_waits_its_interval(tmp_path, connect):
    with with_limits(tmp_path, PING_SECONDS=0.3) as server:
        began, client = time.monotonic(), connect(server)
        for _ in range(4):
            assert client.socket.recv() == "2"
            client.socket.send("3")
        assert time.monotonic() - began > 1


def test_pings_outlast_a_slow_answer_and_end_a_silent_client(tmp_path, connect):
    slow_loading = hanoi_after(
        "from gevent import monkey, sleep; monkey.patch_all()\n"
        "from hanoi.live import limits; limits.PING_SECONDS = 0.4\n"
        "from hanoi.live.games.lobby import Lobby; load = Lobby.open\n"
        "Lobby.open = lambda *arguments: sleep(2.5) or load(*arguments)"
    )
    with Server(tmp_path, command=slow_loading) as server:
        game, silent, patient = server.new_game(), connect(server), connect(server)
        assert patient.join(game)["ok"]
        assert patient.move("AC")["ok"]
        with pytest.raises((ConnectionError, websocket.WebSocketException)):
            silent.call("ping", {})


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
    assert "Traceback" not in server.log
