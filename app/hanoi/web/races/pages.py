"""The race's page: a board of their own for a racer, and everyone's boards for anyone else."""

from flask import Blueprint

from hanoi.live import limits
from hanoi.live.connection import Json
from hanoi.web.addresses import link_to
from hanoi.web.games.pages import LEVELS
from hanoi.web.games.previews import preview
from hanoi.web.identity import browser_hash
from hanoi.web.language import worded
from hanoi.web.parts import render_part
from hanoi.web.services import services

race_pages = Blueprint("race_pages", __name__)


@race_pages.get("/r/<race_id>")
def race(race_id: str) -> str:
    found = services().races.open(race_id)
    own = found.racer(browser_hash())
    data: Json = {"race": found.view(), "most": limits.RACERS_PER_RACE}
    # It tells the size, and nothing more of the puzzle.
    shown = preview("race", disks=worded("common", "disks", count=found.record.puzzle.disks))
    if own is None:
        return render_part("play", "race/visitor", "play", "race", data=data, preview=shown)
    data |= {"state": own.state, "role": "player", "link": link_to(f"/r/{race_id}")}
    return render_part(
        "play", "race/racer", "play", "coach", "race", data=data, levels=LEVELS, preview=shown
    )
