from contextlib import ExitStack

import pytest

from tests.support.server import Server
from tests.support.services import Redis


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def pair(tmp_path, postgres, redis):
    """Two processes, started at the same moment on an empty database."""
    database = postgres.new_database()
    options = ("--redis", redis.url, "--proxy")
    servers = [Server(tmp_path / name, *options, database=database) for name in ("one", "two")]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.push(server)
        for server in servers:
            server.wait_until_ready()
        yield servers
