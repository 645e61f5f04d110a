"""What the routes of one app share."""

from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from hanoi.live import limits
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.games.lobby import Lobby
from hanoi.web.settings import Settings
from hanoi.web.throttle import Throttle
from hanoi.web.work_queue import WorkQueue


@dataclass(frozen=True)
class Services:
    settings: Settings
    lobby: Lobby
    classrooms: Classrooms
    throttle: Throttle
    histories: WorkQueue = field(default_factory=lambda: WorkQueue(limits.GAME_HISTORIES))
    results: WorkQueue = field(default_factory=lambda: WorkQueue(limits.CLASS_RESULTS))
    quick_checks: WorkQueue = field(default_factory=lambda: WorkQueue(limits.QUICK_CHECKS))
    slow_checks: WorkQueue = field(default_factory=lambda: WorkQueue(limits.SLOW_CHECKS))


def services() -> Services:
    return cast(Services, current_app.extensions["hanoi"])
