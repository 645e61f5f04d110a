"""A real `hanoi serve` process on a free loopback port."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from tests.support.client import Client
from tests.support.site import PATIENCE, Site

CHECKOUT = Path(__file__).parents[2]
HANOI = [sys.executable, "-m", "hanoi"]


def wait_until(condition, what="the condition", patience=PATIENCE):
    give_up_at = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


def clean_environment(**extra):
    """Without Hanoi's own settings, and with cached bytecode, which makes each start quicker."""
    kept = {name: value for name, value in os.environ.items() if "HANOI_" not in name}
    return kept | {"PYTHONDONTWRITEBYTECODE": ""} | extra


def run_hanoi(*arguments, env=None, **options):
    return subprocess.run(
        [*HANOI, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        env=clean_environment(**env or {}),
        **options,
    )


def failure_of(*arguments, **options):
    """The one line that the command must print when it fails."""
    result = run_hanoi(*arguments, **options)
    assert (result.returncode > 0, result.stdout) == (True, "")
    (line,) = result.stderr.splitlines()
    return line


def hanoi_after(setup):
    """The command, run after some Python that makes this computer look like another."""
    return [sys.executable, "-c", f"{setup}\nfrom hanoi.cli import main; main()"]


def hanoi_with(**changed_limits):
    return hanoi_after(
        "from hanoi.live import limits; from hanoi.live.limits import Capacity, Quota, Rate;"
        f"vars(limits).update({changed_limits})"
    )


def with_limits(folder, **lowered):
    """A real server whose limits are lowered, so that reaching them is quick."""
    return Server(folder, "--proxy", command=hanoi_with(**lowered))


# A `Client` answers pings only while it reads, so a long test would lose the ones that stand by.
UNHURRIED = hanoi_with(PING_SECONDS=600)


def scratch_copy(folder):
    """Copy the product for a test to edit. Returns the environment in which the copy is run."""
    for name in ("app", "static", "templates"):
        shutil.copytree(CHECKOUT / name, folder / name)
    return {"PYTHONPATH": str(folder / "app")}


class Server(Site):
    def __init__(self, folder, *options, database=None, command=HANOI, env=None):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.database_file = folder / "hanoi.db"
        self.database = database or f"sqlite:///{self.database_file}"
        self.command = [*command, "serve", "--database", self.database, *options]
        self.env = env or {}
        self.port = 0
        self.process = None
        self._log_seen = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def launch(self):
        with (self.folder / "server.log").open("a") as log:
            self._log_start = len(self.log)
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=clean_environment(**self.env),
            )

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, self.log
            return re.search(r"ready at http://[\d.]+:(\d+)\n", self.log[self._log_start :])

        self.port = int(wait_until(ready, "the server to start")[1])

    def start(self):
        """Start, or after a stop start again on the same port."""
        self.launch()
        self.wait_until_ready()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        try:
            # Only a process that is stopped politely writes down what it covered.
            if "COVERAGE_PROCESS_START" in os.environ:
                self.process.terminate()
                self.process.wait(PATIENCE)
        finally:
            self.kill()
        self.expect_no_new_traceback()

    def expect_no_new_traceback(self):
        """Look at what has been logged since the last look."""
        log = self.log
        unseen, self._log_seen = log[self._log_seen :], len(log)
        assert "Traceback" not in unseen, unseen

    def connect(self, **options):
        return Client(self.url, **options)
