import gevent

from hanoi.live.connection import Message
from hanoi.live.games.audience import Audience, Headcount
from hanoi.live.subscriber import Subscriber


class Recorder(list):
    push = list.append

    def is_backed_up(self):
        return False


def test_news_that_comes_faster_than_it_leaves_keeps_the_latest_of_each_event():
    audience, heard = Audience(Headcount()), Recorder()
    audience.add(Subscriber(heard, None), as_player=True)
    for number in range(1000):
        for event in ("state", "won"):
            audience.tell(Message(event, {"number": number}))
    gevent.sleep(0)
    assert len(heard) < 30
    assert [(each.event, each.payload["number"]) for each in heard[-2:]] == [
        ("state", 999),
        ("won", 999),
    ]
