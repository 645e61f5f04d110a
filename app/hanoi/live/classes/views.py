"""The JSON that clients get for a class and its students."""

from hanoi.live import keys, limits
from hanoi.live.classes.progress import is_stuck_in_code, is_stuck_in_play
from hanoi.live.connection import Json
from hanoi.live.games.running import RunningGame
from hanoi.live.presence import Page, Part
from hanoi.store.classes import ClassRecord, Student, Work
from hanoi.store.database import now


def steering(record: ClassRecord) -> Json:
    """Whether a lesson is on, and what the teacher asks of the class in it."""
    is_on = record.is_lesson_on
    return {
        "on": is_on,
        "paused": is_on and record.is_paused,
        "part": record.part if is_on else None,
    }


def switches(record: ClassRecord) -> Json:
    """What the teacher can change during a lesson."""
    steered = steering(record)
    return {
        "open": record.is_open,
        "hints": record.allows_help,
        "paused": steered["paused"],
        "part": steered["part"],
    }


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


def membership(record: ClassRecord, student: Student, part: Part) -> Json:
    """What a student's own page needs to take part in the lesson."""
    return {
        "code": record.code,
        "title": record.title,
        "game": student.game_id,
        "name": student.name,
        "number": student.number,
        "author": author(student),
        "part": part,
        "lesson": steering(record),
        "lesson_seconds": limits.LESSON_SECONDS,
    }


def author(student: Student) -> str:
    """Marks the drafts in a browser as this person's, in any class, without spelling the name."""
    return keys.digest(student.name)[:8]


def work(done: Work) -> Json:
    return {
        "learn": {"screen": done.screen, "right": done.predict_right, "asked": done.predict_asked},
        "write": {
            "verdict": done.write_verdict,
            "mistake": done.write_mistake,
            "attempts": done.write_attempts,
        },
        "check": {"verdict": done.check_verdict, "attempts": done.check_attempts},
    }


def active_at(student: Student, running: RunningGame) -> int:
    return max(running.played_at, student.work.worked_at or 0)


def player(student: Student, running: RunningGame, page: Page | None) -> Json:
    """One tile of the wall."""
    totals, is_connected = running.totals, running.audience.everywhere.players > 0
    # A script plays with no page at all, and a move shows which of two tabs is in use.
    is_playing = is_connected and (page is None or running.played_at > page.used_at)
    part = "play" if is_playing else page and page.part
    return {
        "name": student.name,
        "number": student.number,
        "state": running.state,
        "connected": is_connected,
        "part": part,
        "idle_ms": max(now() - active_at(student, running), 0),
        "stuck": is_stuck_in_play(running.game, running.recent_positions)
        if part in (None, "play")
        else is_stuck_in_code(student.work, part),
        "remaining": running.state["remaining"],
        "solved": sorted(totals.best),
        "best": {str(disks): played.steps for disks, played in totals.best.items()},
        "helps": totals.helps,
        "has_worked": student.work.worked_at is not None,
        **work(student.work),
    }
