"""Who gets at a class: anyone with its code, but not by guessing; and who is its teacher."""

from flask import request

from hanoi.engine import Refusal
from hanoi.live import keys, limits
from hanoi.live.classes.wall import Credentials
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json
from hanoi.store.classes import ClassRecord
from hanoi.web.identity import address, browser_hash
from hanoi.web.services import Services, services
from hanoi.web.throttle import too_soon

# Allowed once, so an address that has to wait for it is one that has used the code lately.
_USE_OF_A_CODE = limits.Rate(1, limits.KNOWN_CODE_SECONDS)


def look_up(shared: Services, typed_code: str, address: str, who: Credentials) -> ClassRecord:
    """The class with this code.

    An address that has tried too many wrong codes gets the same refusal for a right one, or it
    could go on guessing. Codes that it has already used still work, so its class is not shut out.
    """
    throttle = shared.throttle
    record = shared.classrooms.find(typed_code)
    is_known = record and (who.teach(record) or _has_used(shared, record, address))
    wait = throttle.wait(limits.WRONG_CODES_PER_ADDRESS, address)
    if wait and not is_known:
        raise too_soon(wait, "too_many_guesses")
    if record is None:
        throttle.count(limits.WRONG_CODES_PER_ADDRESS, address)
        raise Refusal("not_found", "no_such_class")
    note_known(shared, record, address)
    return record


def note_known(shared: Services, record: ClassRecord, address: str) -> None:
    shared.throttle.count(_USE_OF_A_CODE, f"{record.code} {address}")


def _has_used(shared: Services, record: ClassRecord, address: str) -> bool:
    return shared.throttle.wait(_USE_OF_A_CODE, f"{record.code} {address}") > 0


def credentials() -> Credentials:
    """Those of the current request."""
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    key_hash = keys.digest(key.strip()) if scheme.lower() == "bearer" else None
    return Credentials(browser_hash(), key_hash)


def class_at(typed_code: str) -> ClassRecord:
    return look_up(services(), typed_code, address(), credentials())


def own_class_at(typed_code: str) -> ClassRecord:
    record = class_at(typed_code)
    if not credentials().teach(record):
        raise Refusal("not_teacher")
    return record


def may_get_help(running: RunningGame) -> bool:
    if running.record.allows_help:
        return True
    place = services().classrooms.place_of(running.id)
    return place is not None and credentials().teach(place[0])


def place_shown(running: RunningGame) -> Json | None:
    """A game's class and student, for that student and the teacher. Others learn nothing."""
    place = services().classrooms.place_of(running.id)
    if place is None:
        return None
    record, student = place
    who = credentials()
    is_student = running.record.owner_hash == who.browser_hash
    if not (is_student or who.teach(record)):
        return None
    return {
        "code": record.code,
        "title": record.title,
        "name": student.name,
        "number": student.number,
        "viewer": "student" if is_student else "teacher",
    }
