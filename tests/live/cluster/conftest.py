from contextlib import ExitStack

import pytest

from tests.support.server import HANOI, Server, hanoi_after
from tests.support.services import Redis


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def pair(tmp_path, postgres, redis):
    """These learn of changes only from each other. Polling the store would hide a lost message."""
    never = "from hanoi.live import background; background._MISSED_CHANGES_SECONDS = 3600"
    yield from two_servers(tmp_path, postgres, redis, hanoi_after(never))


@pytest.fixture
def polling_pair(tmp_path, postgres, redis):
    yield from two_servers(tmp_path, postgres, redis, HANOI)


def two_servers(folder, postgres, redis, command):
    """Two processes, started at the same moment on an empty database."""
    shared = {"database": postgres.new_database(), "command": command}
    options = ("--redis", redis.url, "--proxy")
    servers = [Server(folder / name, *options, **shared) for name in ("one", "two")]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.push(server)
        for server in servers:
            server.wait_until_ready()
        yield servers
