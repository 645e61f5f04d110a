"""How soon a rival's move shows in a race of eight.

    python -m bench.race [--seconds 20] [--watchers 0]

It starts a server with the default limits on loopback. One racer's page is open in Chromium, and
the seven rivals are scripts that each move three times a second.
"""

import argparse
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, closing

import psutil

from bench.browsing import browser_and_server
from bench.class_wall import lags, spread
from tests.support.browser import LAPTOP, expect_live, wait_for
from tests.support.client import Client, rest_of
from tests.support.races import Race
from tests.support.server import Server

RIVALS = 7
MOVES_PER_SECOND = 3
TARGET_MS = 100

# A move is taken as shown when the frame that follows its change begins.
_RECORD = """() => {
    window.shown = [];
    new MutationObserver((changes) => {
        for (const { target } of changes.filter(({ target }) => target.matches(".steps"))) {
            const seen = [target.closest(".lane").dataset.game, parseInt(target.textContent)];
            requestAnimationFrame(() => shown.push([...seen, Date.now()]));
        }
    }).observe(document.querySelector("#lanes"), { subtree: true, childList: true });
}"""
_ALL_AT = """(steps) => [...document.querySelectorAll(".lane:not(.own) .steps")]
    .every((node) => parseInt(node.textContent) === steps)"""


def play(rivals: list[Client], moves: list[str]) -> dict[str, list[float]]:
    """The rivals move in turn, evenly spaced. Returns when each move was due."""
    due: dict[str, list[float]] = defaultdict(list)
    unanswered: dict[Client, int] = {}
    began = time.time()
    for step, move in enumerate(moves):
        for place, rival in enumerate(rivals):
            # Lag counts from the schedule, so a server that holds the rivals up hides nothing.
            at = began + (step + place / len(rivals)) / MOVES_PER_SECOND
            time.sleep(max(at - time.time(), 0))
            if step and not rival.ack(unanswered[rival])["ok"]:
                sys.exit("A move was refused.")
            (unanswered[rival],) = rival.send_moves([move])
            due[rival.state["id"]].append(at)
    return due


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--watchers", type=int, default=0)
    options = parser.parse_args()
    with browser_and_server() as (browser, server), ExitStack() as stack:

        def connect(to: Server) -> Client:
            return stack.enter_context(closing(Client(to.url)))

        race, page = Race(server, disks=8), browser.new_page(**LAPTOP)
        page.goto(race.url)
        page.click("#join")
        page.wait_for_selector("#start")
        expect_live(page)
        for _ in range(options.watchers):
            connect(server).call("watch_race", {"race": race.id})
        rivals = [race.seat(connect) for _ in range(RIVALS)]
        page.click("#start")
        page.wait_for_selector("body[data-phase=racing]")

        page.evaluate(_RECORD)
        moves = rest_of(rivals[0].state)[: options.seconds * MOVES_PER_SECOND]
        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        due = play(rivals, moves)
        busy = process.cpu_percent()
        wait_for(page, _ALL_AT, len(moves))
        page.evaluate("new Promise(requestAnimationFrame)")
        behind = lags(page, due)
        print(f"A rival's move shows, over {len(behind)} moves: {spread(behind)}")
        print(f"Later than {TARGET_MS} ms: {sum(lag > TARGET_MS for lag in behind)}")
        print(f"Server: {busy:.0f}% of one core")


if __name__ == "__main__":
    main()
