"""How long the explorer takes to draw a step at 10 disks. Run: python -m bench.learn_step"""

import json
import statistics
from typing import Any

from playwright.sync_api import Browser

from bench.browsing import browser_and_server
from tests.support.browser import LAPTOP

Event = dict[str, Any]

STEPS = 200
# Each run's first step, and how far it goes at a time.
RUNS = {"one step at a time": (1600, 1), "far jumps": (0, 1237)}

_DRAG_SLIDER = """async ([first, stride, steps]) => {
    const slider = document.querySelector(".playback input");
    for (let count = 1; count <= steps; count += 1) {
        slider.value = (first + count * stride) % (Number(slider.max) + 1);
        slider.dispatchEvent(new Event("input"));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }
}"""


def record(browser: Browser, url: str, first: int, stride: int) -> list[Event]:
    page = browser.new_page(**LAPTOP)
    page.goto(f"{url}/learn?disks=10&step={first}&view=all")
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(_DRAG_SLIDER, [first, stride, STEPS])
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    return sorted((event for event in events if "tdur" in event), key=lambda event: event["ts"])


def step_times(events: list[Event]) -> tuple[list[float], list[float]]:
    """Each step's CPU milliseconds: in script alone, and with the layout that the script forces."""
    script: list[float] = []
    with_layout: list[float] = []
    script_ends = 0
    for event in events:
        name, spent = event["name"], event["tdur"] / 1000
        is_step = name == "EventDispatch" and event["args"]["data"]["type"] == "input"
        if is_step:
            script.append(0)
            with_layout.append(0)
        if is_step or (script and name == "FireAnimationFrame"):
            script[-1] += spent
            with_layout[-1] += spent
            script_ends = event["ts"] + event["dur"]
        elif name in ("UpdateLayoutTree", "Layout") and event["ts"] < script_ends:
            script[-1] -= spent
    return script, with_layout


def report(name: str, times: list[float]) -> None:
    median, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(
        f"{name}: {len(times)} steps, median {median:.1f} ms, "
        f"99th percentile {tail:.1f} ms, slowest {max(times):.1f} ms"
    )


def main() -> None:
    with browser_and_server() as (browser, server):
        for name, (first, stride) in RUNS.items():
            script, with_layout = step_times(record(browser, server.url, first, stride))
            report(f"{name}, script", script)
            report(f"{name}, with forced layout", with_layout)


if __name__ == "__main__":
    main()
