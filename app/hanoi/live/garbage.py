"""Keeping Python's garbage collector from stopping every game.

A full collection looks at every object, which takes long with thousands of connections or a
million remembered moves. So whatever survives a collection is frozen, and the next one looks only
at what is new. Frozen objects are still freed when their last reference goes. Only those caught in
a cycle need a collection of everything, and that waits for a quiet moment if it can.
"""

import gc
import sys
import time
from collections.abc import Callable

from hanoi.live import limits

_OLDEST_GENERATION = 2
_QUIET_SECONDS = 30
_WORTHWHILE_GROWTH = 1.2


class Collector:
    def __init__(self, last_activity_at: Callable[[], float]) -> None:
        self._last_activity_at = last_activity_at
        self._fewest_blocks = 0

    def start(self) -> None:
        gc.freeze()
        gc.set_threshold(700, 5, 10)
        gc.callbacks.append(_freeze_survivors)
        self._fewest_blocks = sys.getallocatedblocks()

    def collect_if_due(self) -> None:
        """Collect everything if memory has grown a lot, or a little while nobody is playing."""
        blocks = sys.getallocatedblocks()
        self._fewest_blocks = min(self._fewest_blocks, blocks)
        is_quiet = time.monotonic() - self._last_activity_at() > _QUIET_SECONDS
        is_worthwhile = blocks > self._fewest_blocks * _WORTHWHILE_GROWTH
        is_overdue = blocks > 2 * self._fewest_blocks + limits.UNCOLLECTED_OBJECTS
        if is_overdue or (is_quiet and is_worthwhile):
            gc.unfreeze()
            gc.collect()
            self._fewest_blocks = sys.getallocatedblocks()


def _freeze_survivors(phase: str, about: dict[str, int]) -> None:
    if phase == "stop" and about["generation"] == _OLDEST_GENERATION:
        gc.freeze()
