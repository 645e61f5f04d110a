"""The limits within which a page keeps a program's run."""

from hanoi.live import limits
from hanoi.live.line import Json


def run_limits() -> Json:
    return {
        "characters": limits.PROGRAM_CHARACTERS,
        "seconds": limits.SECONDS_PER_CASE,
        "depth": limits.RUN_DEPTH,
        "eventsPerCase": limits.EVENTS_PER_CASE,
        "eventsPerRun": limits.EVENTS_PER_RUN,
        "outputBytes": limits.OUTPUT_BYTES_PER_CASE,
    }
