"""Hanoi beside boardgame.io and bare socket.io, under one driver. Needs Linux and Node.

python3 bench/run.py                 everything but the soak, in 3 interleaved rounds
python3 bench/run.py soak --rounds 1
python3 bench/run.py neighbour --rounds 1 --hanoi .venv/bin/hanoi
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import commands
import neighbour
from servers import LOAD, add_games, install, running

EVERYONE = ("hanoi", "boardgame", "socketio")
# "full" is Hanoi on a database of 100,000 games.
WORKLOADS = {
    "cpu": EVERYONE,
    "crowd": EVERYONE,
    "idle": EVERYONE,
    "age": ("hanoi", "full"),
    "school": ("hanoi",),
    "lesson": ("hanoi",),
    "reloads": ("hanoi",),
    "runaway": ("hanoi",),
    "stalled": ("hanoi",),
    "neighbour": ("hanoi",),
    "page": ("hanoi",),
    "commands": ("hanoi",),
    "soak": ("hanoi",),
}
# These run under the default limits. The rest have more clients than one address may.
RATE_LIMITED = ("lesson", "reloads", "runaway")
# (figure, server) over (figure, server), and the most that the ratio may be.
TARGETS = [
    (("cpu_busy_us", "hanoi"), ("cpu_busy_us", "boardgame"), 0.6),
    (("cpu_paced_us", "hanoi"), ("cpu_paced_us", "boardgame"), 1),
    (("crowd_reach_ms", "hanoi"), ("crowd_reach_ms", "socketio"), 0.9),
    (("crowd_ack_ms", "hanoi"), ("crowd_reach_ms", "boardgame"), 0.2),
    (("crowd_burst_ms", "hanoi"), ("crowd_burst_ms", "boardgame"), 1),
    (("crowd_burst_ms", "hanoi"), ("crowd_burst_ms", "socketio"), 1),
    (("idle_kb", "hanoi"), ("idle_kb", "socketio"), 3),
    (("move_old_us", "hanoi"), ("move_new_us", "hanoi"), 1.2),
    (("move_new_us", "full"), ("move_new_us", "hanoi"), 1.2),
]
# The most that a figure of Hanoi's may be, in its worst round.
CEILINGS = {
    "lesson_refused": 0,
    "lesson_move_worst_ms": 250,
    "lesson_run_worst_ms": 5000,
    "lesson_check_worst_ms": 5000,
    "reloads_move_worst_ms": 250,
}

Figures = dict[tuple[str, str], list[float]]


def measure(workload: str, server: str, hanoi: Path, folder: Path) -> dict[str, float]:
    """One workload on a freshly started server."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        database = Path(scratch) / "hanoi.db"
        limits = [] if workload in RATE_LIMITED else ["--no-rate-limit"]
        command = [str(hanoi), "serve", *limits, "--database", f"sqlite:///{database}", "--port"]
        if server == "full":
            if not (full := folder / "full.db").exists():
                with running(command):
                    pass
                add_games(shutil.move(database, full), 100_000)
            shutil.copy(full, database)
            server = "hanoi"
        elif server != "hanoi":
            command = ["node", str(LOAD / f"peer-{server}.js")]
        with running(command) as (port, pid):
            script = LOAD / ("page.js" if workload == "page" else "drive.js")
            driver = ["node", str(script), workload, server, str(port), str(pid)]
            return dict(json.loads(subprocess.check_output(driver)))


def report(figures: Figures) -> None:
    medians = {key: median(values) for key, values in figures.items()}
    for (figure, server), values in sorted(figures.items()):
        spread = f"{min(values):.2f} to {max(values):.2f}"
        print(f"{figure:36}{server:11}{medians[figure, server]:10.2f}   ({spread})")
    for ours, theirs, most in TARGETS:
        if ours in medians and theirs in medians:
            ratio = medians[ours] / medians[theirs]
            verdict = "met" if ratio <= most else "MISSED"
            print(f"{' '.join(ours)} / {' '.join(theirs)} = {ratio:.2f}, at most {most}: {verdict}")
    for figure, most in CEILINGS.items():
        if values := figures.get((figure, "hanoi")):
            verdict = "met" if max(values) <= most else "MISSED"
            print(f"{figure} = {max(values):.0f}, at most {most}: {verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=", ".join(WORKLOADS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--hanoi", type=Path, help="measure this command and install nothing")
    parser.add_argument(
        "--case", action="append", choices=neighbour.CASES, help="only these of the neighbour's"
    )
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"no such workload: {', '.join(unknown)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures: Figures = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        hanoi = options.hanoi or install(folder / "venv")
        for number in range(1, options.rounds + 1):
            for workload in options.workloads or [name for name in WORKLOADS if name != "soak"]:
                for server in WORKLOADS[workload]:
                    print(f"round {number}: {workload} on {server}", file=sys.stderr)
                    if workload == "neighbour":
                        found = neighbour.measure(hanoi, folder, options.case or [*neighbour.CASES])
                    elif workload == "commands":
                        found = commands.measure(hanoi, folder)
                    else:
                        found = measure(workload, server, hanoi, folder)
                    for figure, value in found.items():
                        figures[figure, server].append(value)
    report(figures)


if __name__ == "__main__":
    main()
