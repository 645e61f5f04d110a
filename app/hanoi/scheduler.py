"""Sharing the one thread that serves every game.

Anything that can take long calls `yield_to_others` between its pieces. All such work together gets
a few milliseconds for each pass of the event loop, so a move waits no longer for a hundred long
jobs than for one.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from time import perf_counter
from typing import TypeVar

import gevent
from gevent.event import Event

T = TypeVar("T")

READABLE = 1  # The event loop's code for it.

_TURN_SECONDS = 0.003
# From its arrival to its acknowledgement, a move passes between greenlets this often.
_STEPS_OF_A_MOVE = 2


class _Turns:
    def __init__(self) -> None:
        self._urgent: deque[Event] = deque()
        self._patient: deque[Event] = deque()
        self._is_handing_out = False
        self._ends_at = 0.0
        self._first_in_turn: object = None

    def yield_to_others(self, *, is_urgent: bool = False) -> None:
        """Go on at once if the current turn has time left, and otherwise wait for another.

        Urgent work may be a player's move, and has a queue of its own. A caller that has just used
        up a whole turn goes to the other queue all the same.
        """
        if perf_counter() < self._ends_at:
            return
        called = Event()
        self._line_up(called, is_urgent and gevent.getcurrent() is not self._first_in_turn)
        self._wait(called)

    def wait_to_read(self, descriptor: int, timeout: float) -> None:
        """Wait until a socket can be read, and then for an urgent turn.

        When thousands of sockets stir at once, this costs far less than waking each one's greenlet.
        """
        called, is_urgent = Event(), gevent.getcurrent() is not self._first_in_turn
        with closing(gevent.get_hub().loop.io(descriptor, READABLE)) as watcher:

            def line_up() -> None:
                watcher.stop()
                self._line_up(called, is_urgent)

            watcher.start(line_up)
            try:
                with gevent.Timeout(timeout, TimeoutError):
                    self._wait(called)
            finally:
                watcher.stop()

    def _line_up(self, called: Event, is_urgent: bool) -> None:
        (self._urgent if is_urgent else self._patient).append(called)
        if not self._is_handing_out:
            self._is_handing_out = True
            gevent.spawn(self._hand_out)

    def _wait(self, called: Event) -> None:
        called.wait()
        if self._first_in_turn is None:
            self._first_in_turn = gevent.getcurrent()

    def _hand_out(self) -> None:
        try:
            while self._urgent or self._patient:
                for queue in (self._urgent, self._patient):
                    if queue:
                        _serve_players()
                        self._run_turn(queue)
        finally:
            self._is_handing_out, self._first_in_turn = False, None

    def _run_turn(self, queue: deque[Event]) -> None:
        self._ends_at, self._first_in_turn = perf_counter() + _TURN_SECONDS, None
        while queue and perf_counter() < self._ends_at:
            queue.popleft().set()
            gevent.sleep(0)  # The one just called runs now.


def _serve_players() -> None:
    """Let any move that has arrived be answered. `gevent.sleep(0)` alone looks at no socket."""
    hub = gevent.get_hub()
    with closing(hub.loop.timer(0)) as timer:
        hub.wait(timer)
    for _ in range(_STEPS_OF_A_MOVE):
        gevent.sleep(0)


_turns = _Turns()
yield_to_others = _turns.yield_to_others
wait_to_read = _turns.wait_to_read


def yielding(items: Iterable[T]) -> Iterator[T]:
    """The same items, giving way between them."""
    pause_at = perf_counter() + _TURN_SECONDS
    for item in items:
        yield item
        if perf_counter() > pause_at:
            yield_to_others()
            pause_at = perf_counter() + _TURN_SECONDS
