"""The JSON that clients get for a class and its students."""

from hanoi.live.classes.progress import Progress
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json
from hanoi.store.classes import ClassRecord, Student
from hanoi.store.database import now


def switches(record: ClassRecord) -> Json:
    """What the teacher can change during a lesson."""
    return {"open": record.is_open, "hints": record.allows_help}


def description(record: ClassRecord) -> Json:
    """What anyone with the code may know."""
    return {
        "code": record.code,
        "title": record.title,
        **switches(record),
        "campaign": record.is_campaign,
        "rules": record.rules,
        "disks": len(record.start),
    }


def player(student: Student, running: RunningGame, progress: Progress) -> Json:
    """One tile of the wall."""
    totals = running.totals
    return {
        "name": student.name,
        "number": student.number,
        "state": running.state,
        "connected": running.audience.everywhere.players > 0,
        "idle_ms": max(now() - running.played_at, 0),
        "stuck": progress.is_stuck,
        "remaining": progress.remaining,
        "solved": sorted(totals.best),
        "helps": totals.helps,
    }
