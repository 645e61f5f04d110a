import gevent
from gevent.event import Event

from hanoi.engine import Refusal
from hanoi.live.limits import Capacity
from hanoi.web.work_queue import WorkQueue

FLOOD = ("school", "slow kind")
CLASSMATE = ("school", "other kind")
STRANGER = ("home", "slow kind")


def outcomes(askers, waiting):
    """Who is served, in order, and who is refused, when all ask while the first is running."""
    queue, all_have_asked = WorkQueue(Capacity(at_once=1, waiting=waiting)), Event()
    served, refused = [], []

    def ask(asker):
        try:
            with queue.slot(asker):
                served.append(asker)
                all_have_asked.wait()
        except Refusal as refusal:
            refused.append((asker, refusal.code, refusal.details["seconds"]))

    jobs = [gevent.spawn(ask, asker) for asker in askers]
    gevent.spawn(all_have_asked.set)
    gevent.joinall(jobs, raise_error=True)
    return served, refused


def test_other_addresses_and_other_kinds_go_ahead_of_a_flood():
    served, refused = outcomes([FLOOD] * 5 + [CLASSMATE, STRANGER], waiting=9)
    assert (served, refused) == ([FLOOD, STRANGER, CLASSMATE] + [FLOOD] * 4, [])


def test_a_full_queue_refuses_the_flood_and_not_the_newcomer():
    served, refused = outcomes([FLOOD] * 4 + [CLASSMATE], waiting=3)
    assert served == [FLOOD, CLASSMATE, FLOOD, FLOOD]
    assert refused == [(FLOOD, "rate_limited", 4)]
