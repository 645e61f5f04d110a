"""The socket event with which a teacher opens the wall."""

from functools import partial

import msgspec

from hanoi.engine import Refusal
from hanoi.live import keys
from hanoi.live.classes.credentials import Credentials
from hanoi.live.line import Json
from hanoi.turns import give_way
from hanoi.web.classes.access import look_up
from hanoi.web.payloads import ShortText, parse
from hanoi.web.services import Services
from hanoi.web.sockets import Connection, Handler


class _WatchClass(msgspec.Struct):
    code: ShortText
    key: ShortText | None = None


def handlers(services: Services) -> dict[str, Handler]:
    return {"watch_class": partial(_watch_class, services)}


def _watch_class(services: Services, connection: Connection, data: object) -> Json:
    give_way()
    wanted = parse(data, _WatchClass)
    who = Credentials(connection.follower.browser_hash, wanted.key and keys.digest(wanted.key))
    record = look_up(services, wanted.code, connection.address, who)
    if not who.is_teacher_of(record):
        raise Refusal("not_teacher")
    return connection.watch(services.walls.of(record), who)
