"""The socket event with which a racer or a watcher follows a race."""

from functools import partial

import msgspec

from hanoi.live.line import Json
from hanoi.turns import give_way
from hanoi.web.payloads import ShortText, parse
from hanoi.web.services import Services
from hanoi.web.sockets import Connection, Handler


class _WatchRace(msgspec.Struct):
    race: ShortText


def handlers(services: Services) -> dict[str, Handler]:
    return {"watch_race": partial(_watch_race, services)}


def _watch_race(services: Services, connection: Connection, data: object) -> Json:
    give_way()
    track = services.tracks.of(services.races.open(parse(data, _WatchRace).race))
    connection.follow_race(track)
    return {"race": track.view()}
