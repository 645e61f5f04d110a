import socket

import gevent
from flask import Flask

from hanoi.engine import Refusal
from hanoi.live.limits import Capacity
from hanoi.web.costly import queued
from hanoi.web.transport.http import SOCKET
from hanoi.web.work_queue import WorkQueue
from tests.support.app import App
from tests.support.server import with_limits
from tests.support.site import PATIENCE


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
                with queued(queue, "review"):
                    gevent.sleep(0)
                    return "done"
            except Refusal:
                return "skipped"

    jobs = [gevent.spawn(request, hangs_up=each) for each in (False, True, False)]
    assert [job.get() for job in jobs] == ["done", "skipped", "done"]


def test_a_long_answer_is_compressed_as_the_client_asks(tmp_path, new_player):
    with App(tmp_path, no_rate_limit=True) as app:
        player = new_player(app, disks=10)
        for _ in range(3500):
            player.act("restart")
        for accepted, used in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("", None)]:
            path = f"/api/games/{player.game['id']}/rounds"
            response = app.get(path, headers={"Accept-Encoding": accepted})
            assert response.headers.get("Content-Encoding") == used, accepted
            assert len(response.json()["rounds"]) == 3501


def test_requests_can_queue_on_a_server_that_gives_no_socket(app):
    checks = [gevent.spawn(app.post, "/api/check", data="A -> C") for _ in range(3)]
    assert [each.get().json()["verdict"] for each in checks] == ["optimal"] * 3
