"""`hanoi serve --reload`: the server runs as a child, which is replaced when its Python changes.

The child itself reads templates, static files and locales afresh for each page.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import click

_PACKAGE = Path(__file__).parent.parent
_CHILD_MARK = "HANOI_IS_RELOADED"
_LOOK_SECONDS = 0.25
_STOP_PATIENCE_SECONDS = 5


def is_child() -> bool:
    return _CHILD_MARK in os.environ


def keep_restarting(port: int) -> int:
    """Run this same command until stopped. Returns the exit status."""
    # Open pages must find each new child at the same address.
    port = port or _free_port()
    arguments = [*sys.argv[1:], "--port", str(port)]
    # Without -B, two edits within a second could leave the first one's bytecode in use.
    command = [sys.executable, "-P", "-B", "-m", "hanoi", *arguments]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    is_first = True
    with suppress(KeyboardInterrupt):
        while True:
            sources = _modification_times()
            child = subprocess.Popen(command, env=os.environ | {_CHILD_MARK: "1"})
            try:
                while _modification_times() == sources:
                    # A wrong option ends the command. A faulty edit waits for the next edit.
                    if is_first and child.poll() is not None:
                        return child.returncode
                    time.sleep(_LOOK_SECONDS)
            finally:
                _stop(child)
            is_first = False
            click.echo("The code has changed. Restarting.")
    return 0


def _modification_times() -> dict[Path, int]:
    times = {}
    for path in _PACKAGE.rglob("*.py"):
        with suppress(FileNotFoundError):  # Editors save by replacing the file.
            times[path] = path.stat().st_mtime_ns
    return times


def _stop(child: "subprocess.Popen[bytes]") -> None:
    child.terminate()
    try:
        child.wait(_STOP_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
