"""The socket event with which a racer or a watcher follows a race."""

from functools import partial

import msgspec

from hanoi.live.connection import Json
from hanoi.live.races.race_topic import RacersTopic, RaceTopic
from hanoi.scheduler import Queue, yield_to_others
from hanoi.web.payloads import ShortText, parse
from hanoi.web.services import Services
from hanoi.web.sockets import Client, Handler


class _WatchRace(msgspec.Struct):
    race: ShortText


def handlers(services: Services) -> dict[str, Handler]:
    return {"watch_race": partial(_watch_race, services)}


def _watch_race(services: Services, client: Client, data: object) -> Json:
    yield_to_others(Queue.EVENTS)
    race_id, running = parse(data, _WatchRace).race, client.running
    is_racer = running and running.record.race_id == race_id and client in running.audience.players
    topic = (RacersTopic if is_racer else RaceTopic)(race_id, services.races)
    return {"race": services.topics.subscribe(client, topic).race.view()}
