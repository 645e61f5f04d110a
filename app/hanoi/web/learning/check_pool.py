"""Checking text in other processes.

All games share this thread, and a second thread would share its lock; a process does not. Starting
Python costs a hundred times what an ordinary check does, so a worker is kept for the next one.
"""

import atexit
import json
import sys
from contextlib import suppress

import gevent
from gevent.subprocess import PIPE, Popen

from hanoi.engine import Refusal
from hanoi.live import limits
from hanoi.live.connection import Json
from hanoi.web.throttle import too_soon

_COMMAND = [sys.executable, "-P", "-m", "hanoi.web.learning.check_worker"]

# The work queues limit how many are busy at once, and so how many there can be.
_idle: "list[Popen[bytes]]" = []


def check_in_worker(text: bytes, options: Json, *, keep_worker: bool) -> bytes:
    """The answer as JSON. A worker that is not kept takes its solver's tables with it."""
    worker, answer = _take_worker(), b""
    assert worker.stdin
    assert worker.stdout
    try:
        with gevent.Timeout(limits.CHECK_SECONDS, too_soon(limits.CHECK_SECONDS, "busy")):
            worker.stdin.write(json.dumps([options, len(text)]).encode() + b"\n" + text)
            worker.stdin.flush()
            answer = worker.stdout.readline()
    finally:
        if keep_worker and answer.endswith(b"\n"):
            _idle.append(worker)
        else:
            _stop(worker)
    if not answer.endswith(b"\n"):
        raise ChildProcessError("The checker's process ended without an answer")
    if answer.startswith(b"["):
        code, reason, details = json.loads(answer)
        raise Refusal(code, reason, **details)
    return answer


def _take_worker() -> "Popen[bytes]":
    while _idle:
        if (worker := _idle.pop()).poll() is None:
            return worker
        _stop(worker)
    return Popen(_COMMAND, stdin=PIPE, stdout=PIPE)


def _stop(worker: "Popen[bytes]") -> None:
    worker.kill()
    with suppress(OSError), worker:  # This closes its pipes, and waits for its end.
        pass


@atexit.register
def _stop_all() -> None:
    while _idle:
        _stop(_idle.pop())
