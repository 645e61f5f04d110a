import weakref
from contextlib import closing

from hanoi.live.assembly import assemble
from hanoi.live.credentials import Credentials
from hanoi.store.opening import open_database
from tests.support.app import run_until


class SlowLine:
    def __init__(self):
        self.is_reading = False
        self.times_passed_over = 0
        self.sent = []

    def is_backed_up(self):
        self.times_passed_over += not self.is_reading
        return not self.is_reading

    def push(self, message):
        self.sent.append(message.payload)


def test_a_slow_teacher_misses_nobody_and_a_wall_ends_with_its_last_teacher(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path}/hanoi.db")) as database:
        live, line = assemble(database), SlowLine()
        rooms = live.classrooms
        record, _ = rooms.create("CS 101", None, "teacher", allows_help=True)
        wall = weakref.ref(live.walls.of(record))
        wall().admit(line, Credentials("teacher", None))
        rooms.join(record, "Ada", "first browser")
        run_until(lambda: line.times_passed_over >= 1)
        rooms.join(record, "Bo", "second browser")
        run_until(lambda: line.times_passed_over >= 2)
        line.is_reading = True
        run_until(lambda: line.sent)
        assert [[view["name"] for view in each["players"]] for each in line.sent] == [["Ada", "Bo"]]

        wall().dismiss(line)
        run_until(lambda: wall() is None)
