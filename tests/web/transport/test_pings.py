"""When a session pings its client, and when it gives up on it. The test decides when time is up."""

import time

import engineio
import gevent
import pytest
from engineio.exceptions import QueueEmpty
from engineio.packet import MESSAGE, PING, PONG, Packet
from gevent.event import Event

from hanoi.web.transport.session import Session
from tests.support.app import run_until

INTERVAL_SECONDS = 0.05
TIMEOUT_SECONDS = 1000


@pytest.fixture
def session():
    server = engineio.Server(
        async_mode="gevent",
        async_handlers=False,
        ping_interval=INTERVAL_SECONDS,
        ping_timeout=TIMEOUT_SECONDS,
    )
    session = Session(server, "sid")
    session.set_connected(True)
    session.schedule_ping()
    yield session
    session.abort()


def await_ping(session):
    assert [packet.packet_type for packet in session.poll()] == [PING]


def let_the_ping_time_out(session):
    session.last_ping -= TIMEOUT_SECONDS + 1


def test_every_ping_waits_its_interval(session):
    for _ in range(3):
        await_ping(session)
        answered_at = time.monotonic()
        session.receive(Packet(PONG))
        run_until(session.queue.qsize)
        assert time.monotonic() - answered_at > 0.9 * INTERVAL_SECONDS


def test_a_session_is_closed_only_once_its_ping_has_timed_out(session):
    await_ping(session)
    assert session.check_ping_timeout()
    let_the_ping_time_out(session)
    assert (session.check_ping_timeout(), session.closed) == (False, True)


def test_a_pong_that_waits_behind_a_slow_answer_is_not_held_against_the_client(session):
    is_handling, may_finish = Event(), Event()
    session.server.on("message", lambda *_: (is_handling.set(), may_finish.wait()))
    await_ping(session)
    slow_answer = gevent.spawn(session.receive, Packet(MESSAGE, "slow"))
    is_handling.wait()
    let_the_ping_time_out(session)
    assert session.check_ping_timeout()
    await_ping(session)  # So that the client does not give up on the server either.
    may_finish.set()
    slow_answer.get()


def test_a_websockets_writer_waits_on_where_a_long_poll_gives_up():
    """Pings are written straight to a WebSocket, so its writer may have nothing to do for hours."""
    server = engineio.Server(async_mode="gevent", ping_interval=0.01, ping_timeout=0.01)
    upgraded, polling = Session(server, "upgraded"), Session(server, "polling")
    upgraded.upgraded = True
    writer = gevent.spawn(upgraded.poll)
    for _ in range(2):
        with pytest.raises(QueueEmpty):
            polling.poll()
    assert not writer.dead
    upgraded.abort()
    polling.abort()
    assert writer.get() == []
