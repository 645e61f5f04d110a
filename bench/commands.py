"""The "commands" workload: how fast `hanoi solve` and `hanoi check` are, from start to exit."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median

_CHECKED_DISKS = 20
_FORMATS = {
    "arrows": "{source} -> {target}\n",
    "sentences": "Step {step}: Move disk {disk} from rod {source} to rod {target}\n",
    "one_line": "('{source}', '{target}'), ",
}


def measure(hanoi: Path, folder: Path) -> dict[str, float]:
    four_pegs = ("--rules", "four-pegs", "--start", "ABCD" * 3)
    figures = {
        "solve_3_ms": 1000 * median(_run(hanoi, "solve", "3")[0] for _ in range(9)),
        "solve_24_million_moves_a_second": 2**24 / _run(hanoi, "solve", "24")[0] / 1e6,
        "solve_four_pegs_12_seconds": _run(hanoi, "solve", *four_pegs)[0],
    }
    for name, line in _FORMATS.items():
        _write_solution(folder / "moves.txt", line)
        seconds, megabytes = _run(hanoi, "check", folder / "moves.txt")
        figures |= {f"check_{name}_seconds": seconds, f"check_{name}_mb": megabytes}
    return figures


def _run(*command: str | Path) -> tuple[float, float]:
    """The seconds that it took, and its peak memory in megabytes. It must succeed."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def _write_solution(path: Path, line: str) -> None:
    """The shortest solution, in which each move follows from the bits of its number."""
    with path.open("w") as file:
        for step in range(1, 2**_CHECKED_DISKS):
            source, target = "ACB"[(step & step - 1) % 3], "ACB"[((step | step - 1) + 1) % 3]
            disk = (step & -step).bit_length()
            file.write(line.format(step=step, disk=disk, source=source, target=target))
