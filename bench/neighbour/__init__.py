"""The "bad neighbour" workload: how long an honest player waits while one client misbehaves.

Each case gets a fresh server with the default limits, on a database that holds long games and a
large class. All along, a bystander in another process makes a move every 20 ms.
"""

import multiprocessing
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path

from servers import running

from neighbour.cases import CASES
from neighbour.clients import Target
from neighbour.seed import fill

_MOVE_SECONDS = 0.02
# Python runs this as it starts, so that a case can call for a full garbage collection.
_SITE_CUSTOMIZE = (
    "import gc, signal\nsignal.signal(signal.SIGUSR1, lambda *_: (gc.unfreeze(), gc.collect()))"
)


def measure(hanoi: Path, folder: Path, cases: list[str]) -> dict[str, float]:
    def serve(database: Path) -> list[str]:
        return [str(hanoi), "serve", "--database", f"sqlite:///{database}", "--port"]

    if not (seeded := folder / "neighbour.db").exists():
        with running(serve(seeded)):
            pass
        fill(seeded)
        (folder / "sitecustomize.py").write_text(_SITE_CUSTOMIZE)
    figures = {}
    for name in cases:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            database = Path(shutil.copy(seeded, scratch))
            with running(serve(database), PYTHONPATH=str(folder)) as (port, pid):
                found = _run_case(name, port, pid)
        print(
            f"  {name}:", *(f"{key} {value:.1f}" for key, value in found.items()), file=sys.stderr
        )
        figures |= {f"{name}_{key}": value for key, value in found.items()}
    return figures


def _run_case(name: str, port: int, pid: int) -> dict[str, float]:
    ours, theirs = multiprocessing.Pipe()
    bystander = multiprocessing.Process(target=_stand_by, args=(port, pid, theirs), daemon=True)
    bystander.start()
    theirs.close()
    ours.recv()
    with ExitStack() as sockets:
        target = Target(port, pid, sockets)
        before = target.megabytes()
        figures = CASES[name](target) or {}
    time.sleep(1)  # Its leaving is part of the case.
    ours.send("stop")
    return ours.recv() | {"growth_mb": target.megabytes(at_peak=True) - before} | figures


def _stand_by(port: int, pid: int, parent: Connection) -> None:
    """`cpu_ms` is what the server spent during one wait, which a busy machine does not inflate."""
    with ExitStack() as sockets:
        target = Target(port, pid, sockets)
        player = target.player(disks=3)
        parent.send("ready")
        seq, worst_wait, worst_cpu = 0, 0.0, 0.0
        while not parent.poll(_MOVE_SECONDS):
            source, goal = ("AB", "BA")[seq % 2]
            began, cpu_before = time.perf_counter(), target.cpu_seconds()
            if not player.call("move", {"seq": seq, "from": source, "to": goal})["ok"]:
                raise RuntimeError("The bystander's move was refused.")
            worst_wait = max(worst_wait, time.perf_counter() - began)
            worst_cpu = max(worst_cpu, target.cpu_seconds() - cpu_before)
            seq += 1
        parent.send({"wait_ms": 1000 * worst_wait, "cpu_ms": 1000 * worst_cpu})
