"""How far the teacher's wall lags behind a large class, as it plays and as it changes parts.

    python -m bench.class_wall [--students 300] [--seconds 30]

It starts a server with the default limits on loopback, and shows the wall in Chromium.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import pairwise

import psutil
from playwright.sync_api import Page

from bench.browsing import browser_and_server
from tests.support.browser import expect_live, wait_for
from tests.support.classes import Lesson, Pupil
from tests.support.client import Client, rest_of

PROJECTOR = {"width": 1920, "height": 1080}
DISKS = 9
PARTS = ("learn", "write", "play") * 2
LOADING_AT_ONCE = 8
STAY_EVERY = 50  # Newcomers, between two readings of a waiting student's sockets.

# A change is taken as shown when the frame that follows it begins.
_RECORD = """() => {
    window.shown = [];
    window.turned = [];
    window.frameTimes = [];
    let changed = [];
    new MutationObserver((changes) => {
        for (const { target } of changes) if (target.matches(".steps, .tile")) changed.push(target);
    }).observe(document.querySelector("#tiles"), {
        subtree: true, childList: true, attributeFilter: ["data-part"],
    });
    requestAnimationFrame(function frame() {
        frameTimes.push(performance.now());
        for (const node of changed) {
            const { game, part } = node.closest(".tile").dataset;
            if (node.matches(".tile")) turned.push([game, part, Date.now()]);
            else shown.push([game, parseInt(node.textContent), Date.now()]);
        }
        changed = [];
        requestAnimationFrame(frame);
    });
}"""
_ALL_AT = """(steps) => [...document.querySelectorAll("#tiles .steps")]
    .every((node) => parseInt(node.textContent) === steps)"""
_ALL_IN = """(part) => [...document.querySelectorAll("#tiles .tile")]
    .every((tile) => tile.dataset.part === part)"""


class Student:
    """A script that asks of the server what a student's browser does, but for the static files."""

    def __init__(self, lesson: Lesson, name: str) -> None:
        lesson.server.get(f"/c/{lesson.code}").raise_for_status()
        self._lesson = lesson
        self.game = lesson.join(name)
        self._sockets: list[Client] = []
        self.open("play")

    def open(self, part: str) -> float:
        """Load a part's page in place of the last. Returns when it said which part it is."""
        self.close()
        server = self._lesson.server
        path = {"play": f"/g/{self.game['id']}", "learn": "/learn/idea", "write": "/write"}[part]
        server.get(path, cookies=self.game["cookies"]).raise_for_status()
        self._sockets = [Client(server.url) for _ in range(2 if part == "play" else 1)]
        self.player = self._sockets[-1]
        said_at = time.time()
        self.page = Pupil(self._sockets[0], self._lesson, self.game, part)
        if part == "play":
            self.player.join(self.game)
        elif part == "learn":
            self.page.report("screen", screen="one")
        else:
            self.page.run("wrong", "larger_on_smaller", "pass  # " + "x" * 250)
        return said_at

    def stay(self) -> None:
        """These sockets answer the server's pings only while they are read."""
        for socket in self._sockets:
            socket.call("ping", {})

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()


def join(lesson: Lesson, count: int, stack: ExitStack) -> list[Student]:
    students: list[Student] = []
    for number in range(count):
        students.append(stack.enter_context(closing(Student(lesson, f"Student {number}"))))
        for student in students[number % STAY_EVERY :: STAY_EVERY]:
            student.stay()
    return students


def play(class_list: list[Student], seconds: int) -> dict[str, list[float]]:
    """Each student moves once a second, in a shuffled order. Returns when each move was due."""
    due: dict[str, list[float]] = defaultdict(list)
    unanswered: dict[Student, int] = {}
    students = random.Random(0).sample(class_list, len(class_list))
    moves = rest_of(students[0].player.state)
    began = time.time()
    for second in range(seconds):
        for place, student in enumerate(students):
            # Lag counts from the schedule, so a server that holds the students up hides nothing.
            at = began + second + place / len(students)
            time.sleep(max(at - time.time(), 0))
            if second and not student.player.ack(unanswered[student])["ok"]:
                sys.exit("A move was refused.")
            (unanswered[student],) = student.player.send_moves([moves[second]])
            due[student.game["id"]].append(at)
            if (second + place) % 10 == 0:
                student.stay()
    return due


def switch(lesson: Lesson, students: list[Student], part: str, page: Page) -> list[float]:
    """Send everyone to a part. Returns how long each tile took to show its student there."""
    page.evaluate("turned.length = 0")
    for student in students:
        student.stay()
    began = time.time()
    lesson.steer(part=part)
    for student in students:
        student.page.client.wait_for("lesson", part=part)
    told = time.time()
    with ThreadPoolExecutor(LOADING_AT_ONCE) as pool:
        times = list(pool.map(partial(Student.open, part=part), students))
    print(f"To {part}: all told in {told - began:.2f} s, all there in {time.time() - began:.1f} s")
    wait_for(page, _ALL_IN, part)
    page.evaluate("new Promise(requestAnimationFrame)")
    shown = {game: at for game, found, at in page.evaluate("turned") if found == part}
    return [shown[each.game["id"]] - 1000 * at for each, at in zip(students, times, strict=True)]


def lags(page: Page, due: dict[str, list[float]]) -> list[float]:
    """For every move, the milliseconds until the wall showed it or a later one."""
    found: dict[str, list[float]] = defaultdict(list)
    for game, steps, at in page.evaluate("shown"):
        found[game] += [at - 1000 * sent for sent in due[game][len(found[game]) : steps]]
    return [lag for each in found.values() for lag in each]


def spread(values: list[float]) -> str:
    middle = statistics.median(values)
    high = statistics.quantiles(values, n=100, method="inclusive")[98]
    return f"median {middle:.0f} ms, 99% {high:.0f} ms, worst {max(values):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    with browser_and_server() as (browser, server), ExitStack() as stack:
        lesson = Lesson(server, disks=DISKS)
        page = browser.new_page(viewport=PROJECTOR)
        page.goto(f"{server.url}/class/{lesson.code}#key={lesson.key}")
        expect_live(page)

        began = time.monotonic()
        students = join(lesson, options.students, stack)
        page.locator(".tile:not([data-standing=away])").nth(options.students - 1).wait_for()
        print(f"{options.students} students joined in {time.monotonic() - began:.1f} s")

        page.evaluate(_RECORD)
        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        due = play(students, options.seconds)
        busy = process.cpu_percent()
        wait_for(page, _ALL_AT, options.seconds)
        page.evaluate("new Promise(requestAnimationFrame)")
        behind, frames = lags(page, due), page.evaluate("frameTimes")
        print(f"Wall behind, over {len(behind)} moves: {spread(behind)}")
        print(f"Between frames: {spread([after - before for before, after in pairwise(frames)])}")
        print(f"Server: {busy:.0f}% of one core")

        behind = [lag for part in PARTS for lag in switch(lesson, students, part, page)]
        print(f"Wall behind, over {len(behind)} changes of part: {spread(behind)}")


if __name__ == "__main__":
    main()
