import socket

import pytest

from hanoi.live.limits import Capacity
from tests.support.client import Client
from tests.support.server import PATIENCE, Server, with_limits


def test_an_honest_check_does_not_wait_behind_a_flood_of_slow_ones(tmp_path):
    slow = b"POST /api/check?rules=four-pegs&start=ABCDABCDABCA&goal=D HTTP/1.0\r\n"
    with with_limits(tmp_path, SLOW_CHECKS=Capacity(at_once=0, waiting=3)) as server:
        flood = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in range(3)]
        for each in flood:
            each.sendall(slow + b"Content-Length: 6\r\n\r\nA -> B")
        assert server.post("/api/check", data="A -> C").json()["verdict"] == "optimal"
        one_too_many = server.post("/api/check?rules=four-pegs&disks=12", data="A -> B")
        assert one_too_many.json()["error"]["reason"] == "busy"
        assert int(one_too_many.headers["Retry-After"]) >= 1
        for each in flood:
            each.close()


@pytest.fixture(scope="module")
def many_rounds(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rounds"), "--no-rate-limit") as server:
        game, player = server.new_game(disks=10), Client(server.url)
        player.join(game)
        for first in range(0, 3500, 500):
            player.ack([player.send("restart", {"seq": first + n}) for n in range(500)][-1])
        player.close()
        yield server, f"/api/games/{game['id']}/rounds"


@pytest.mark.parametrize(("accepted", "used"), [("gzip, br", "gzip"), ("br", None), ("", None)])
def test_a_long_answer_is_compressed_only_in_turns(many_rounds, accepted, used):
    server, path = many_rounds
    response = server.get(path, headers={"Accept-Encoding": accepted})
    assert (response.headers.get("Content-Encoding"), len(response.json()["rounds"])) == (
        used,
        3501,
    )
