"""How the one thread is shared. The tests count time slices; the benchmark measures the waits."""

import time

import gevent
import pytest
from gevent import socket

from hanoi.scheduler import Queue, yield_to_others

JOBS = 10


def work_for_a_whole_slice():
    time.sleep(0.004)  # Unpatched, so it holds the thread.


def long_jobs(log, queue=Queue.LONG_JOBS):
    def job(number):
        for _ in range(3):
            yield_to_others(queue)
            log.append(number)
            work_for_a_whole_slice()

    return [gevent.spawn(job, number) for number in range(JOBS)]


def test_long_jobs_take_turns_and_sockets_are_read_between_any_two():
    log = []
    ours, theirs = socket.socketpair()
    with ours, theirs:
        jobs = long_jobs(log)
        gevent.spawn(lambda: log.append(ours.recv(4)))
        gevent.sleep(0.001)
        slices_so_far = len(log)
        theirs.send(b"move")
        gevent.joinall(jobs)
    assert log.index(b"move") <= slices_so_far + 1
    assert [each for each in log if each != b"move"] == list(range(JOBS)) * 3


def test_a_move_overtakes_those_who_use_up_slice_after_slice_as_moves():
    log = []
    jobs = long_jobs(log, Queue.MOVES)
    while len(set(log)) < JOBS:
        gevent.sleep(0.001)
    slices_so_far = len(log)
    yield_to_others(Queue.MOVES)
    assert len(log) <= slices_so_far + 2
    gevent.joinall(jobs)


@pytest.mark.parametrize("crowded", [Queue.HEADERS, Queue.REQUESTS])
@pytest.mark.parametrize("queue", [Queue.MOVES, Queue.EVENTS])
def test_socket_work_does_not_wait_behind_a_crowd_of_page_loads(crowded, queue):
    log = []
    jobs = long_jobs(log, crowded)
    gevent.sleep(0)
    slices_so_far = len(log)
    yield_to_others(queue)
    assert len(log) <= slices_so_far + 2 < JOBS
    gevent.joinall(jobs)


def test_a_move_by_long_polling_does_not_wait_for_the_pages_whose_headers_came_first():
    pages = []

    def load_page(number):
        yield_to_others(Queue.HEADERS)
        yield_to_others(Queue.REQUESTS)
        pages.append(number)
        work_for_a_whole_slice()

    work_for_a_whole_slice()  # Any slice of an earlier test is over.
    jobs = [gevent.spawn(load_page, number) for number in range(JOBS)]
    gevent.sleep(0)
    yield_to_others(Queue.HEADERS)
    yield_to_others(Queue.MOVES)
    assert len(pages) < JOBS / 2
    gevent.joinall(jobs)
