"""Installing and starting the servers that the benchmark compares, all on loopback."""

import os
import socket
import sqlite3
import subprocess
import time
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

LOAD = Path(__file__).parent / "load"


def install(folder: Path) -> Path:
    """Install this checkout as a user would, and the peers. Returns the `hanoi` command."""
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "-q", LOAD.parent.parent], check=True)
    subprocess.run(["npm", "ci", "--silent"], cwd=LOAD, check=True)
    return folder / "bin/hanoi"


@contextmanager
def running(command: list[str], **variables: str) -> Iterator[tuple[int, int]]:
    """Start a command whose last argument is to be its port. Gives the port and the process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {"NODE_ENV": "production"} | variables
    with subprocess.Popen(
        [*command, str(port)], stdout=subprocess.DEVNULL, env=environment
    ) as process:
        try:
            _wait_for(port)
            yield port, process.pid
        finally:
            process.terminate()


def add_games(database: Path, count: int) -> None:
    """Fill a database with games of 20 moves each."""
    ids = [(os.urandom(6).hex(),) for _ in range(count)]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO games (id, created_at, owner_hash, key_hash, is_campaign, rules, start,"
            " goal) VALUES (?, 0, hex(randomblob(32)), '', 1, 'classic', 'AAA', 'CCC')",
            ids,
        )
        connection.executemany(
            "INSERT INTO commands (game_id, seq, name, detail, at) VALUES (?, ?, 'move', ?, 0)",
            ((id_, seq, ("BA", "AB")[seq % 2]) for (id_,) in sorted(ids) for seq in range(1, 21)),
        )


def _wait_for(port: int) -> None:
    for _ in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            time.sleep(2)  # Listening comes before the last of the start-up work.
            return
        time.sleep(0.1)
    raise TimeoutError(f"nothing is listening on port {port}")
