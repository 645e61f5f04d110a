"""/api/classes: making a class, joining it, and what its teacher can do."""

from typing import Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import UNSET, UnsetType

from hanoi.engine import Refusal
from hanoi.live import limits
from hanoi.live.classes import ClassRecord
from hanoi.live.classes.views import description, work
from hanoi.live.connection import Json
from hanoi.web.addresses import link_to, shared_url
from hanoi.web.classes.access import class_at, note_known, own_class_at
from hanoi.web.classes.results import results_file
from hanoi.web.costly import queued, spending
from hanoi.web.games.api import created
from hanoi.web.identity import address, browser_hash, credentials
from hanoi.web.payloads import Claim, PuzzleChoice, ShortText, json_body, malformed, parse
from hanoi.web.services import services

classes_api = Blueprint("classes_api", __name__, url_prefix="/api/classes")


class _NewClass(PuzzleChoice, kw_only=True):
    title: str = ""
    hints: bool = True


class _NewStudent(msgspec.Struct):
    name: str = ""
    replaces: ShortText | None = None


class _Removal(msgspec.Struct, forbid_unknown_fields=True):
    ids: list[ShortText]


class _Change(msgspec.Struct, forbid_unknown_fields=True):
    open: bool | None = None
    hints: bool | None = None
    paused: bool | None = None
    part: Literal["play", "learn", "write"] | UnsetType | None = UNSET


class _Format(msgspec.Struct):
    separator: Literal["comma", "semicolon"] = "comma"


@classes_api.post("")
def create() -> tuple[Json, int]:
    wanted, shared = json_body(_NewClass), services()
    with spending(limits.NEW_CLASSES):
        record, key = shared.classrooms.create(
            wanted.title, wanted.puzzle(), browser_hash(), allows_help=wanted.hints
        )
    note_known(shared, record, address())
    return {"code": record.code, "key": key, "url": shared_url(join_path(record))}, 201


@classes_api.get("")
def mine() -> Json:
    return {"classes": services().classrooms.taught_by(browser_hash())}


@classes_api.get("/<code>")
def about(code: str) -> Json:
    return description(class_at(code))


def join_path(record: ClassRecord) -> str:
    return f"/c/{record.code}"


@classes_api.patch("/<code>")
def change(code: str) -> Json:
    code, wanted = own_class_at(code).code, json_body(_Change)
    if wanted == _Change():
        raise malformed("Give one or more of `open`, `hints`, `paused` and `part`.")
    if wanted.open is not None:
        services().classrooms.set_open(code, is_open=wanted.open)
    if wanted.hints is not None:
        services().classrooms.allow_help(code, is_allowed=wanted.hints)
    steering: Json = {} if wanted.paused is None else {"is_paused": wanted.paused}
    if wanted.part is not UNSET:
        steering["part"] = wanted.part
    services().lessons.steer(code, steering)
    return about(code)


@classes_api.delete("/<code>")
def delete(code: str) -> Json:
    services().classrooms.delete(own_class_at(code).code)
    return {"ok": True}


@classes_api.post("/<code>/transfer")
def transfer(code: str) -> Json:
    code = own_class_at(code).code
    return link_to(f"/class/{code}#key={services().classrooms.offer_transfer(code)}")


@classes_api.post("/<code>/claim")
def claim(code: str) -> Json:
    record = class_at(code)
    services().classrooms.claim(record, json_body(Claim).key, browser_hash())
    return description(record)


@classes_api.post("/<code>/players")
def join(code: str) -> tuple[Json, int]:
    record, wanted, classrooms = class_at(code), json_body(_NewStudent), services().classrooms
    with spending(limits.NEW_GAMES):
        return created(*classrooms.join(record, wanted.name, browser_hash(), wanted.replaces))


@classes_api.post("/<code>/continue")
def continue_as_student(code: str) -> Json:
    student = services().classrooms.student_at(class_at(code).code, browser_hash())
    if student is None:
        raise Refusal("not_found", "no_such_student")
    services().lessons.make_current(student.game_id, browser_hash())
    return {"id": student.game_id}


@classes_api.post("/<code>/leave")
def leave(code: str) -> Json:
    services().classrooms.leave(class_at(code).code, browser_hash())
    return {"ok": True}


@classes_api.delete("/<code>/players/<game_id>")
def remove_student(code: str, game_id: str) -> Json:
    services().classrooms.remove_student(own_class_at(code).code, game_id)
    return {"ok": True}


@classes_api.post("/<code>/players/remove")
def remove_students(code: str) -> Json:
    code = own_class_at(code).code
    return {"removed": services().classrooms.remove_students(code, json_body(_Removal).ids)}


@classes_api.post("/<code>/players/<game_id>/transfer")
def hand_back(code: str, game_id: str) -> Json:
    code = own_class_at(code).code
    key = services().classrooms.offer_game(code, game_id)
    return link_to(f"/c/{code}#game={game_id}&key={key}")


@classes_api.post("/<code>/players/<game_id>/claim")
def take_back(code: str, game_id: str) -> Json:
    code, key = class_at(code).code, json_body(Claim).key
    return services().classrooms.claim_game(code, game_id, key, browser_hash()).state


@classes_api.get("/<code>/players/<game_id>/work")
def read_work(code: str, game_id: str) -> Json:
    shared, who = services(), credentials()
    membership = shared.lessons.membership_in(class_at(code).code, game_id)
    if not (who.owns(membership.record) or shared.lessons.owned_game(game_id, who)):
        raise Refusal("not_teacher", "not_student_or_teacher")
    return work(membership.student.work) | {"program": shared.lessons.program_of(game_id)}


@classes_api.get("/<code>/results.csv")
def results(code: str) -> Response:
    record, shared = own_class_at(code), services()
    separator = ";" if parse(request.args.to_dict(), _Format).separator == "semicolon" else ","
    with queued(shared.results, record.code):
        roster = shared.classrooms.roster(record.code)
        return results_file(record, shared.classrooms.games_of(roster), separator)
