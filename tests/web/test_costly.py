import socket

import gevent
import pytest
from flask import Flask

from hanoi.engine import Refusal
from hanoi.live.limits import Capacity
from hanoi.web.costly import turn_in
from hanoi.web.transport.http import SOCKET
from hanoi.web.work_queue import WorkQueue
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


def test_no_work_is_done_for_a_client_that_hung_up_while_it_waited():
    queue = WorkQueue(Capacity(at_once=1, waiting=9))

    def request(*, hangs_up):
        ours, theirs = socket.socketpair()
        with ours, theirs, Flask("test").test_request_context(environ_base={SOCKET: ours}):
            if hangs_up:
                theirs.close()
            try:
                with turn_in(queue, "review"):
                    gevent.sleep(0)
                    return "done"
            except Refusal:
                return "skipped"

    jobs = [gevent.spawn(request, hangs_up=each) for each in (False, True, False)]
    assert [job.get() for job in jobs] == ["done", "skipped", "done"]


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
