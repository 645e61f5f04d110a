"""Drawing a page of Play, Learn, Write or Check, which during a lesson follows the student."""

from contextlib import suppress
from typing import cast

from flask import g, request

from hanoi.engine import Refusal
from hanoi.live.classes import views
from hanoi.live.classes.lessons import Membership
from hanoi.live.presence import Part
from hanoi.web.identity import browser_hash, browser_hash_in, credentials
from hanoi.web.rendering import render_page
from hanoi.web.services import services


def render_part(
    part: Part, name: str, *sections: str, own_game: Membership | None = None, **context: object
) -> str:
    """As `render_page`. `own_game` is the student whose game the page shows to its own browser."""
    browser_hash()  # With its cookie, a browser has a quota of its own.
    membership = current_membership()
    if not (membership and membership.record.is_lesson_on):
        # Outside a lesson, only a class's own game waits for one to begin.
        membership = own_game
    if membership is None:
        return render_page(name, *sections, **context)
    # A teacher may have joined their own class, to see what students will.
    context |= {
        "membership": views.membership(*membership, part),
        "teaches": credentials().owns(membership.record),
    }
    return render_page(name, *sections, "lesson", **context)


def current_membership() -> Membership | None:
    """The class that this browser last joined. Learn and Write open even if the store is down."""
    if "membership" not in g:
        g.membership = None
        with suppress(Refusal):
            if browser := browser_hash_in(request.environ):
                g.membership = services().lessons.current_at(browser)
    return cast(Membership | None, g.membership)
