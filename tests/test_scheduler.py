"""How the one thread is shared. The tests count turns; the benchmark measures the waits."""

import time

import gevent
from gevent import socket

from hanoi.scheduler import yield_to_others

JOBS = 10


def work_for_a_whole_turn():
    time.sleep(0.004)  # Unpatched, so it holds the thread.


def long_jobs(log, **urgency):
    def job(number):
        for _ in range(3):
            yield_to_others(**urgency)
            log.append(number)
            work_for_a_whole_turn()

    return [gevent.spawn(job, number) for number in range(JOBS)]


def test_long_jobs_take_turns_and_sockets_are_read_between_any_two():
    log = []
    ours, theirs = socket.socketpair()
    with ours, theirs:
        jobs = long_jobs(log)
        gevent.spawn(lambda: log.append(ours.recv(4)))
        gevent.sleep(0.001)
        turns_so_far = len(log)
        theirs.send(b"move")
        gevent.joinall(jobs)
    assert log.index(b"move") <= turns_so_far + 1
    assert [each for each in log if each != b"move"] == list(range(JOBS)) * 3


def test_urgent_work_overtakes_those_who_claim_urgency_turn_after_turn():
    log = []
    jobs = long_jobs(log, is_urgent=True)
    while len(set(log)) < JOBS:
        gevent.sleep(0.001)
    turns_so_far = len(log)
    yield_to_others(is_urgent=True)
    assert len(log) <= turns_so_far + 2
    gevent.joinall(jobs)
