"""/api/classes: making a class, joining it, and what its teacher can do."""

import msgspec
from flask import Blueprint, Response

from hanoi.live import limits
from hanoi.live.classes import ClassRecord
from hanoi.live.classes.views import description
from hanoi.live.line import Json
from hanoi.web.addresses import link_to, shared_url
from hanoi.web.classes.access import class_at, note_known, own_class_at
from hanoi.web.classes.results import results_file
from hanoi.web.costly import turn_in
from hanoi.web.games.api import created
from hanoi.web.identity import address, browser_hash
from hanoi.web.payloads import Claim, PuzzleChoice, ShortText, json_body, malformed
from hanoi.web.services import services

classes_api = Blueprint("classes_api", __name__, url_prefix="/api/classes")


class _NewClass(PuzzleChoice, kw_only=True):
    title: str = ""
    hints: bool = True


class _NewStudent(msgspec.Struct):
    name: str = ""


class _Removal(msgspec.Struct, forbid_unknown_fields=True):
    ids: list[ShortText]


class _Change(msgspec.Struct, forbid_unknown_fields=True):
    open: bool | None = None
    hints: bool | None = None


@classes_api.post("")
def create() -> tuple[Json, int]:
    wanted, shared = json_body(_NewClass), services()
    with shared.throttle.spending(limits.NEW_CLASSES_PER_ADDRESS, address()):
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
        raise malformed("Give `open`, `hints` or both.")
    if wanted.open is not None:
        services().classrooms.set_open(code, is_open=wanted.open)
    if wanted.hints is not None:
        services().classrooms.allow_help(code, is_allowed=wanted.hints)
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
    record, name = class_at(code), json_body(_NewStudent).name
    with services().throttle.spending(limits.NEW_GAMES_PER_ADDRESS, address()):
        return created(*services().classrooms.join(record, name, browser_hash()))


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


@classes_api.get("/<code>/results.csv")
def results(code: str) -> Response:
    record, shared = own_class_at(code), services()
    with turn_in(shared.results, record.code):
        roster = shared.classrooms.roster(record.code)
        return results_file(record, shared.classrooms.games_of(roster))
