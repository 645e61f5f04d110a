"""The socket events with which a teacher opens the wall, and a student's page joins the lesson."""

from functools import partial

import msgspec

from hanoi.engine import Refusal
from hanoi.live import keys, limits
from hanoi.live.classes import views
from hanoi.live.classes.reports import Report
from hanoi.live.classes.room import Attendee
from hanoi.live.connection import Json
from hanoi.live.credentials import Credentials
from hanoi.live.presence import Page, Part
from hanoi.scheduler import yield_to_others
from hanoi.web.classes.access import look_up
from hanoi.web.payloads import ShortText, parse
from hanoi.web.services import Services
from hanoi.web.sockets import Client, Handler


class _AboutClass(msgspec.Struct, kw_only=True):
    code: ShortText
    key: ShortText | None = None

    def sender(self, client: Client) -> Credentials:
        return Credentials(client.subscriber.browser_hash, self.key and keys.digest(self.key))


class _Attend(_AboutClass, kw_only=True):
    game: ShortText
    part: Part
    hidden: bool = False


def handlers(services: Services) -> dict[str, Handler]:
    found = {"watch_class": _watch_class, "attend": _attend, "report": _report}
    return {event: partial(handler, services) for event, handler in found.items()}


def _watch_class(services: Services, client: Client, data: object) -> Json:
    yield_to_others()
    wanted = parse(data, _AboutClass)
    who = wanted.sender(client)
    record = look_up(services, wanted.code, client.address, who)
    if not who.is_teacher_of(record):
        raise Refusal("not_teacher")
    return client.watch(services.walls.of(record), who)


def _attend(services: Services, client: Client, data: object) -> Json:
    yield_to_others()
    wanted = parse(data, _Attend)
    who = wanted.sender(client)
    membership = services.lessons.membership_of(wanted.game)
    # A neighbour's wrong codes must not keep a student out. Anyone else may be guessing.
    if not (
        membership
        and membership.record.code == wanted.code
        and services.lessons.is_student(membership, who)
    ):
        record = look_up(services, wanted.code, client.address, who)
        membership = services.lessons.membership_in(record.code, wanted.game)
    attendee = Attendee(wanted.game, services.lessons.admit(wanted.game, who))
    steering = views.steering(membership.record)
    page = Page.of(wanted.part, is_hidden=wanted.hidden)
    client.attend(services.rooms.of(membership.record), attendee, page, steering)
    return {"lesson": steering}


def _report(services: Services, client: Client, data: object) -> Json:
    yield_to_others()
    report: Report = parse(data, Report)  # type: ignore[arg-type]
    game_id = client.room.note_use(client.connection) if client.room else None
    if game_id is None:
        raise Refusal("not_joined", "not_attending")
    with (
        services.throttle.spending(limits.REPORTS_PER_STUDENT, game_id),
        services.throttle.spending(limits.REPORTS_PER_ADDRESS, client.address),
    ):
        services.lessons.take_report(game_id, report)
    return {}
