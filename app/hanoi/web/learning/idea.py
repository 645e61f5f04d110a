"""The guided idea. The lesson runs wholly in the page."""

from flask import Blueprint

from hanoi.web.rendering import render_page

idea = Blueprint("idea", __name__)


@idea.get("/learn/idea")
def page() -> str:
    return render_page("idea", "play", "run", "idea")
