"""Sharing the one thread that serves every game.

Anything that can take long calls `yield_to_others` between its pieces, and waits in the queue for
its kind of work. The queues get a time slice each, in rotation, and the sockets are read between
any two slices. So a move waits no longer for a hundred page loads than for one.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import Enum, auto
from time import perf_counter
from typing import TypeVar

import gevent
from gevent.event import Event

T = TypeVar("T")

READABLE = 1  # The event loop's code for it.

_SLICE_SECONDS = 0.003
# From its arrival to its acknowledgement, a move passes between greenlets this often.
_SWITCHES_PER_MOVE = 2


class Queue(Enum):
    MOVES = auto()  # Socket.IO packets on their way in or out. Any of them may be a move.
    EVENTS = auto()  # Joining, reporting, and the updates of topics.
    HEADERS = auto()  # Reading HTTP, which may turn out to be a move sent by long-polling.
    REQUESTS = auto()  # Pages and the API.
    FILES = auto()  # Scripts, styles and Python, which outnumber the pages twenty to one.
    LONG_JOBS = auto()


class _Scheduler:
    def __init__(self) -> None:
        self._waiting = {queue: deque[Event]() for queue in Queue}
        self._is_running = False
        self._slice_is_for = Queue.LONG_JOBS
        self._slice_ends_at = 0.0
        self._first_in_slice: object = None

    def yield_to_others(self, queue: Queue = Queue.LONG_JOBS) -> None:
        """Go on at once if the current slice has time left, and otherwise wait for another."""
        # Another queue's slice may be borrowed only if that overtakes nobody in either queue.
        would_overtake = self._waiting[queue] or self._waiting[self._slice_is_for]
        may_go_on = queue is self._slice_is_for or not would_overtake
        if may_go_on and perf_counter() < self._slice_ends_at:
            return
        called = Event()
        self._enqueue(called, self._queue_for_caller(queue))
        self._wait(called)

    def wait_to_read(self, descriptor: int, timeout: float) -> None:
        """Wait until an HTTP connection can be read, and then for a slice.

        When thousands become readable at once, this costs far less than waking each one's greenlet.
        """
        called, queue = Event(), self._queue_for_caller(Queue.HEADERS)
        with closing(gevent.get_hub().loop.io(descriptor, READABLE)) as watcher:

            def enqueue() -> None:
                watcher.stop()
                self._enqueue(called, queue)

            watcher.start(enqueue)
            try:
                with gevent.Timeout(timeout, TimeoutError):
                    self._wait(called)
            finally:
                watcher.stop()

    def _queue_for_caller(self, wanted: Queue) -> Queue:
        """Whoever has just used up a whole slice is a long job, whatever they say."""
        is_first = gevent.getcurrent() is self._first_in_slice
        return Queue.LONG_JOBS if is_first and perf_counter() >= self._slice_ends_at else wanted

    def _enqueue(self, called: Event, queue: Queue) -> None:
        self._waiting[queue].append(called)
        if not self._is_running:
            self._is_running = True
            gevent.spawn(self._run)

    def _wait(self, called: Event) -> None:
        called.wait()
        if self._first_in_slice is None:
            self._first_in_slice = gevent.getcurrent()

    def _run(self) -> None:
        try:
            while any(self._waiting.values()):
                for queue, waiting in self._waiting.items():
                    if waiting:
                        _serve_players()
                        self._run_slice(queue)
        finally:
            self._is_running, self._first_in_slice = False, None

    def _run_slice(self, queue: Queue) -> None:
        self._slice_is_for, self._first_in_slice = queue, None
        self._slice_ends_at = perf_counter() + _SLICE_SECONDS
        waiting = self._waiting[queue]
        while waiting and perf_counter() < self._slice_ends_at:
            waiting.popleft().set()
            gevent.sleep(0)  # The one just called runs now.


def _serve_players() -> None:
    """Let any move that has arrived be answered. `gevent.sleep(0)` alone looks at no socket."""
    hub = gevent.get_hub()
    with closing(hub.loop.timer(0)) as timer:
        hub.wait(timer)
    for _ in range(_SWITCHES_PER_MOVE):
        gevent.sleep(0)


_scheduler = _Scheduler()
yield_to_others = _scheduler.yield_to_others
wait_to_read = _scheduler.wait_to_read


def yielding(items: Iterable[T], queue: Queue = Queue.LONG_JOBS) -> Iterator[T]:
    """The same items, with a yield to others after each slice's worth."""
    pause_at = perf_counter() + _SLICE_SECONDS
    for item in items:
        yield item
        if perf_counter() > pause_at:
            yield_to_others(queue)
            pause_at = perf_counter() + _SLICE_SECONDS
