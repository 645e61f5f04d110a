"""Refusals as clients see them: JSON for scripts, a friendly page for people."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from hanoi.engine import Refusal
from hanoi.live.connection import Json
from hanoi.locales import sentence
from hanoi.web.rendering import render_page

errors = Blueprint("errors", __name__)

_STATUS = {
    "bad_request": 400,
    "not_player": 403,
    "not_teacher": 403,
    "hints_disabled": 403,
    "class_closed": 403,
    "not_found": 404,
    "round_over": 409,
    "already_joined": 409,
    "race_full": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


def error_of(refusal: Refusal) -> Json:
    return {
        "code": refusal.code,
        "message": sentence(refusal),
        "reason": refusal.reason,
        "details": refusal.details,
    }


def headers_for(refusal: Refusal) -> dict[str, str]:
    seconds = refusal.details.get("seconds")
    return {"Retry-After": str(seconds)} if seconds else {}


@errors.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> ResponseReturnValue:
    status = 403 if refusal.reason == "other_origin" else _STATUS[refusal.code]
    return *_answer(refusal, status), headers_for(refusal)


@errors.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 404:
        refusal = Refusal("not_found", "no_such_page")
    elif status == 413:
        refusal = Refusal("too_large", limit=request.max_content_length or 0)
    elif status >= 500:
        refusal = Refusal("unavailable", "internal")
    else:
        refusal = Refusal("bad_request", "malformed", problem=error.description or error.name)
    body, _ = _answer(refusal, status)
    return body, status, [header for header in error.get_headers() if header[0] == "Allow"]


def _answer(refusal: Refusal, status: int) -> tuple[Json | str, int]:
    if request.path.startswith(("/api/", "/healthz")):
        return {"error": error_of(refusal)}, status
    return render_page("error", refusal=refusal), status
