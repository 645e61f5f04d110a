"""Building the four-peg solver's table without stopping the games."""

import gevent
from gevent.lock import Semaphore

from hanoi.engine import Puzzle
from hanoi.engine.rules import FOUR_PEGS
from hanoi.engine.solver import four_pegs

_building = Semaphore()


def prepare_solver(puzzle: Puzzle | None) -> None:
    """Build the table in a real thread, before anything on this thread needs it."""
    if puzzle and puzzle.rules is FOUR_PEGS and not four_pegs.has_table(puzzle.disks):
        with _building:
            gevent.get_hub().threadpool.apply(four_pegs.build_table, (puzzle.disks,))
