import os

import pytest
from hypothesis import settings

from tests.support.client import Client
from tests.support.server import Server
from tests.support.services import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# `pytest -m quick` runs these files, without their PostgreSQL cases. Keep it under a minute.
QUICK = {
    *("test_game", "test_coach", "test_recursion", "test_towers"),
    *("test_protocol", "test_http", "test_learn", "test_tower_moves", "test_released_data"),
    *("test_pages", "test_teacher", "test_wall", "test_steering", "test_work"),
    *("test_verdicts", "test_samples", "test_command", "test_solve"),
    *("test_units", "test_page_model", "test_docs", "test_locales"),
}


def pytest_itemcollected(item):
    is_heavy = {"browser", "postgres"} & set(item.fixturenames) or "postgresql" in item.name
    if item.path.stem in QUICK and not is_heavy:
        item.add_marker("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip can only hide a missing check."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that do not stop or starve it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/hanoi.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def connect():
    clients = []

    def connected(server, **options):
        clients.append(Client(server.url, **options))
        return clients[-1]

    yield connected
    for client in clients:
        client.close()


@pytest.fixture
def seat(connect):
    """A new game's player, already joined, with the game as `.game`."""

    def seated(server, **puzzle):
        player = connect(server)
        player.game = server.new_game(**puzzle)
        assert player.join(player.game)["role"] == "player"
        return player

    return seated


@pytest.fixture
def watch(connect):
    def watching(server, game):
        watcher = connect(server)
        assert watcher.join(game, with_key=False)["role"] == "watcher"
        return watcher

    return watching
