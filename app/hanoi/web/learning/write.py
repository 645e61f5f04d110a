"""Write: its page, and the judging of a run. A run's code is not sent for judging."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import msgspec
from flask import Blueprint

from hanoi.engine import Refusal, promises
from hanoi.live import limits
from hanoi.live.classes.views import author
from hanoi.live.connection import Json
from hanoi.scheduler import yield_to_others, yielding
from hanoi.web.costly import queued, spending
from hanoi.web.parts import current_membership, render_part
from hanoi.web.payloads import json_body
from hanoi.web.python_runtime import workbench_data
from hanoi.web.services import services

write = Blueprint("write", __name__)


class _Case(msgspec.Struct, forbid_unknown_fields=True):
    events: str
    ending: promises.Ending = "returned"
    printed: bool = False


class _Run(msgspec.Struct, forbid_unknown_fields=True):
    cases: Annotated[list[_Case], msgspec.Meta(min_length=1, max_length=limits.CASES_PER_RUN)]


@write.get("/write")
def page() -> str:
    student: Json | None = None
    # Even between lessons, the page must know whose draft it may show.
    if membership := current_membership():
        student = {"author": author(membership.student), "program": None}
        with suppress(Refusal):
            student["program"] = services().lessons.program_of(membership.student.game_id)
    data = workbench_data() | {"student": student}
    return render_part("write", "write", "write", "feedback", "run", data=data)


@write.post("/api/judge")
def judge() -> Json:
    cases = json_body(_Run, limits.RUN_BYTES).cases
    shared = services()
    with (
        spending(limits.RUNS),
        queued(shared.judged_runs, "run"),
    ):
        yield_to_others()
        _refuse_too_many_events(cases)
        tries = (promises.Case(case.events, case.ending, case.printed) for case in cases)
        return asdict(promises.judge(yielding(tries)))


def _refuse_too_many_events(cases: list[_Case]) -> None:
    lengths = [len(case.events.split()) for case in cases]
    if max(lengths) > limits.EVENTS_PER_CASE or sum(lengths) > limits.EVENTS_PER_RUN:
        raise Refusal(
            "too_large", "run_too_long", case=limits.EVENTS_PER_CASE, run=limits.EVENTS_PER_RUN
        )
