"""The socket event with which a racer or a watcher follows a race."""

from functools import partial

import msgspec

from hanoi.live.connection import Json
from hanoi.scheduler import yield_to_others
from hanoi.web.payloads import ShortText, parse
from hanoi.web.services import Services
from hanoi.web.sockets import Client, Handler


class _WatchRace(msgspec.Struct):
    race: ShortText


def handlers(services: Services) -> dict[str, Handler]:
    return {"watch_race": partial(_watch_race, services)}


def _watch_race(services: Services, client: Client, data: object) -> Json:
    yield_to_others()
    track = services.tracks.of(services.races.open(parse(data, _WatchRace).race))
    client.follow_race(track)
    return {"race": track.view()}
