"""What the routes and socket events of one app share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from hanoi.live import limits
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.classes.lessons import Lessons
from hanoi.live.classes.rooms import Rooms
from hanoi.live.classes.walls import Walls
from hanoi.live.games.dailies import Dailies
from hanoi.live.games.lobby import Lobby
from hanoi.live.races.races import Races
from hanoi.live.races.tracks import Tracks
from hanoi.web.settings import Settings
from hanoi.web.throttle import Throttle
from hanoi.web.work_queue import WorkQueue


@dataclass(frozen=True)
class Services:
    settings: Settings
    lobby: Lobby
    dailies: Dailies
    classrooms: Classrooms
    lessons: Lessons
    rooms: Rooms
    walls: Walls
    races: Races
    tracks: Tracks
    throttle: Throttle
    # The background work, for `server.serve` to start and stop.
    jobs: list[Callable[[], None]]
    histories: WorkQueue = field(default_factory=lambda: WorkQueue(limits.GAME_HISTORIES))
    results: WorkQueue = field(default_factory=lambda: WorkQueue(limits.CLASS_RESULTS))
    quick_checks: WorkQueue = field(default_factory=lambda: WorkQueue(limits.QUICK_CHECKS))
    slow_checks: WorkQueue = field(default_factory=lambda: WorkQueue(limits.SLOW_CHECKS))
    judged_runs: WorkQueue = field(default_factory=lambda: WorkQueue(limits.JUDGED_RUNS))


def services() -> Services:
    return cast(Services, current_app.extensions["hanoi"])
