"""The collector changes the whole process, so each test has one of its own."""

import subprocess
import sys

import pytest

SCRIPT = """
import gc, sys, time, weakref
from hanoi.live import limits
from hanoi.live.garbage import Collector

class Cycle:
    def __init__(self): self.itself = self

limits.UNCOLLECTED_OBJECTS = 0
collector = Collector(lambda: time.monotonic() - {quiet_seconds})
collector.start()
cycle = Cycle()
kept = [[] for _ in range(int({growth} * sys.getallocatedblocks()))]
gc.collect()
seen_next_time = len(gc.get_objects())
cycle = weakref.ref(cycle)
collector.collect_if_due()
print(seen_next_time < 1000, cycle() is None)
"""


@pytest.mark.parametrize(
    ("quiet_seconds", "growth", "is_collected"),
    [(0, 0.5, False), (60, 0, False), (60, 0.5, True), (0, 1.5, True)],
)
def test_old_cycles_wait_for_a_quiet_moment_but_not_for_ever(quiet_seconds, growth, is_collected):
    script = SCRIPT.format(quiet_seconds=quiet_seconds, growth=growth)
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output == f"True {is_collected}\n"
