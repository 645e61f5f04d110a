"""What a link shows in a chat. It comes from the state, which names no student or class."""

from hanoi.engine.game import FIRST_LEVEL
from hanoi.live.connection import Json
from hanoi.web.language import worded


def game_preview(state: Json) -> Json:
    """The link's reader would watch a stored game, and play one that is not yet stored."""
    disks = worded("common", "disks", count=state["disks"])
    if state["daily"]:
        name = worded("play", "daily")
    elif state["campaign"]:
        name = worded("common", "level", level=state["disks"] - FIRST_LEVEL + 1)
    else:
        name = worded("common", f"rules.{state['rules']}")
    kind = "puzzle" if not state["id"] else "live" if state["status"] == "playing" else "solved"
    blanks = {"name": name, "disks": disks, "steps": state["steps"], "minimum": state["minimum"]}
    return preview(kind, **blanks)


def preview(kind: str, **blanks: object) -> Json:
    return {
        "title": worded("previews", kind, **blanks),
        "description": worded("previews", f"{kind}.about", **blanks),
    }
