"""A store that fails, and clients that go past the limits."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from hanoi.live import limits
from tests.support.classes import Lesson
from tests.support.server import UNHURRIED, Server, wait_until, with_limits
from tests.support.site import PATIENCE


@pytest.fixture(autouse=True, params=["usual loop", pytest.param("libuv", marks=pytest.mark.slow)])
def _each_event_loop(request, monkeypatch):
    """Every server that a test starts runs on it. Windows has only libuv."""
    if request.param == "libuv":
        monkeypatch.setenv("GEVENT_LOOP", "libuv")


def expect_refused_then_resumed(server, player, fault):
    before = player.move("AC")["state"]
    with fault:
        ack = player.move("AB")
        assert (ack["error"]["code"], ack["state"]) == ("unavailable", before)
        assert server.post("/api/games", json={}).status_code == 503
    wait_until(lambda: server.get("/healthz").status_code == 200)
    assert server.state(player.game["id"]) == before
    assert player.move("AB")["state"]["position"] == "CBA"
    assert server.log.count("not answering") == 1


@pytest.mark.slow
def test_a_locked_database(own_server, new_player):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(own_server.database_file)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    expect_refused_then_resumed(own_server, new_player(own_server), locked())


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit another process's files.")
def test_a_disk_that_takes_no_more(own_server, new_player):
    @contextmanager
    def full():
        process = psutil.Process(own_server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        size = own_server.database_file.with_name("hanoi.db-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    expect_refused_then_resumed(own_server, new_player(own_server), full())


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_postgresql_going_away(tmp_path, postgres, new_player, outage):
    with Server(tmp_path, database=postgres.new_database()) as server:

        @contextmanager
        def away():
            with getattr(postgres, outage)():
                yield
                assert server.get("/healthz").status_code == 503

        expect_refused_then_resumed(server, new_player(server), away())


def test_a_whole_class_can_open_write_while_postgresql_is_frozen(tmp_path, postgres):
    """Were they to time out a few at a time, the last would outwait the test's patience."""
    with Server(tmp_path, database=postgres.new_database()) as server:
        cookies = Lesson(server).join("Ada")["cookies"]
        with postgres.frozen(), ThreadPoolExecutor(40) as students:
            pages = students.map(lambda _: server.get("/write", cookies=cookies), range(40))
            assert [page.status_code for page in pages] == [200] * 40


def test_a_watcher_that_stops_reading_skips_states_but_gets_the_last(tmp_path, new_player, connect):
    with Server(tmp_path, "--no-rate-limit", command=UNHURRIED) as server:
        player = new_player(server, disks=10)
        watcher = connect(server, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
        watcher.join(player.game, with_key=False)
        for _ in range(10):
            player.play(["AB", "BA"] * 200)
        watcher.wait_for("state", seq=4000)
        assert len(watcher.heard("state")) < 2000


def test_connections_are_limited_for_each_address_and_in_all(tmp_path, connect):
    with with_limits(tmp_path, CONNECTIONS_PER_ADDRESS=2, CONNECTIONS=3) as server:

        def is_let_in(**options):
            greeting = connect(server, **options).greeting
            if not greeting.startswith("40"):
                assert json.loads(greeting[2:])["data"]["code"] == "rate_limited"
            return greeting.startswith("40")

        first, elsewhere = connect(server), {"X-Forwarded-For": "192.0.2.1"}
        assert [is_let_in(), is_let_in()] == [True, False]
        assert [is_let_in(header=elsewhere), is_let_in(header=elsewhere)] == [True, False]
        first.close()
        wait_until(is_let_in)


def test_noise_on_a_socket_harms_nobody_and_is_not_logged(own_server, new_player):
    for noise in ["", "x", "4", "49", "9", "451-[", b"\xff\x00"]:
        noisy, player = new_player(own_server), new_player(own_server)
        noisy.socket.send(noise, opcode=2 if isinstance(noise, bytes) else 1)
        assert player.move("AC")["ok"], noise
        assert own_server.state(noisy.game["id"])["seq"] == 0, noise


def test_an_oversized_message_is_refused_before_it_has_all_arrived(own_server, new_player):
    client = new_player(own_server)
    promise_of_a_gigabyte = b"\x81\xff" + (1 << 30).to_bytes(8) + bytes(4)
    client.socket.sock.sendall(promise_of_a_gigabyte + b"4" * (limits.MESSAGE_BYTES + 1))
    opcode, reason = client.socket.recv_data()
    assert (opcode, int.from_bytes(reason[:2])) == (8, 1009)


def test_an_oversized_request_is_refused_before_its_body(own_server):
    with socket.create_connection(("127.0.0.1", own_server.port), PATIENCE) as raw:
        raw.sendall(b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        assert raw.recv(12) == b"HTTP/1.1 413"
    chunked = own_server.post("/api/games", data=iter([b"{}", b" " * 2 * limits.REQUEST_BYTES]))
    assert chunked.json()["error"]["code"] == "too_large"
