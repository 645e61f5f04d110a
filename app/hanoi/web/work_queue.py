"""Costly requests, a few at a time, shared fairly among those who ask."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gevent.event import Event

from hanoi.engine import Refusal
from hanoi.live import limits
from hanoi.live.limits import Capacity
from hanoi.web.throttle import too_soon

# Who is asking, from the widest group to the narrowest, such as (address, game, browser).
Asker = tuple[Hashable, ...]


@dataclass(eq=False)
class _Job:
    groups: list[Asker]
    is_decided: Event = field(default_factory=Event)


class WorkQueue:
    """Groups are served in rotation, as are the groups within each. So a flood delays itself."""

    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._running: set[_Job] = set()
        self._waiting: list[_Job] = []
        self._served_at: dict[Asker, int] = {}
        self._jobs_begun = 0
        self._usual_seconds = 1.0

    @contextmanager
    def slot(self, asker: Asker) -> Iterator[bool]:
        """Run the block once a slot is free, or raise `Refusal`. Gives whether it had to wait."""
        job = _Job([asker[:depth] for depth in range(1, len(asker) + 1)])
        self._waiting.append(job)
        try:
            self._begin_next()
            self._shed_excess()
            has_to_wait = job not in self._running
            job.is_decided.wait(limits.QUEUE_SECONDS)
            if job not in self._running:
                raise self._busy()
            began = time.monotonic()
            yield has_to_wait
            self._usual_seconds += (time.monotonic() - began - self._usual_seconds) / 4
        finally:
            self._running.discard(job)
            if job in self._waiting:
                self._waiting.remove(job)
            self._begin_next()

    def _begin_next(self) -> None:
        while self._waiting and len(self._running) < self._capacity.at_once:
            job = min(self._waiting, key=self._last_served)
            self._waiting.remove(job)
            self._running.add(job)
            self._jobs_begun += 1
            present = {group for each in self._waiting for group in each.groups}
            self._served_at = {
                group: at for group, at in self._served_at.items() if group in present
            } | dict.fromkeys(job.groups, self._jobs_begun)
            job.is_decided.set()

    def _last_served(self, job: _Job) -> list[int]:
        return [self._served_at.get(group, 0) for group in job.groups]

    def _shed_excess(self) -> None:
        """When too many wait, the newest job of the largest group is refused, whoever came last."""
        if len(self._waiting) > self._capacity.waiting:
            sizes = Counter(group for job in self._waiting for group in job.groups)
            job = max(reversed(self._waiting), key=lambda job: [sizes[g] for g in job.groups])
            self._waiting.remove(job)
            job.is_decided.set()

    def _busy(self) -> Refusal:
        jobs = len(self._waiting) + len(self._running)
        return too_soon(jobs * self._usual_seconds / max(self._capacity.at_once, 1), "busy")
