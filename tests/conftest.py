import os
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from hanoi.live import limits
from tests.support.app import App
from tests.support.classes import Pupil
from tests.support.server import UNHURRIED, Server
from tests.support.services import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs PostgreSQL is slow, and so is a browser test that is not a journey."""
    for item in items:
        is_detail = "browser" in item.fixturenames and not item.get_closest_marker("journey")
        if is_detail or "postgres" in item.fixturenames:
            item.add_marker("slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip can only hide a missing check."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def _no_tracebacks(request):
    """A traceback in a shared server's log fails the test that caused it, and no other."""
    yield
    for given in request.node.funcargs.values():
        if isinstance(given, Server) and given.is_running:
            given.get("/healthz")  # By its answer, it has seen this test's clients leave.
            given.expect_no_new_traceback()


@pytest.fixture
def app(tmp_path):
    """The app in this process, on an empty database."""
    with App(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that need a port, and do not stop or starve it."""
    with Server(tmp_path_factory.mktemp("server"), command=UNHURRIED) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, command=UNHURRIED) as running:
        yield running


@pytest.fixture
def set_limits(monkeypatch):
    """Change limits for the app in this process, so that reaching them is quick."""

    def changed(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits, name, value)

    return changed


@pytest.fixture
def clock(monkeypatch):
    """Stop the time of day in this process, until the test calls `advance(ms)`."""
    now_ns = time.time_ns()

    def advance(ms):
        nonlocal now_ns
        now_ns += ms * 1_000_000

    monkeypatch.setattr(time, "time_ns", lambda: now_ns)
    return SimpleNamespace(advance=advance)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/hanoi.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def connect():
    """A Socket.IO client of an app or a server."""
    with ExitStack() as clients:
        yield lambda site, **options: clients.enter_context(closing(site.connect(**options)))


@pytest.fixture
def new_player(connect):
    """A new game's player, already joined, with the game as `.game`."""

    def joined(site, **puzzle):
        player = connect(site)
        player.game = site.new_game(**puzzle)
        assert player.join(player.game)["role"] == "player"
        return player

    return joined


@pytest.fixture
def watch(connect):
    def watching(site, game):
        watcher = connect(site)
        assert watcher.join(game, with_key=False)["role"] == "watcher"
        return watcher

    return watching


@pytest.fixture
def student(connect):
    """Join a lesson and its game. The client has the game as `.game`."""

    def joined(lesson, name="Ada"):
        player = connect(lesson.server)
        player.game = lesson.join(name)
        assert player.join(player.game)["role"] == "player"
        return player

    return joined


@pytest.fixture
def pupil(connect):
    """Join a lesson, and open one of its parts."""

    def attending(lesson, name="Ada", part="write"):
        opened = Pupil(connect(lesson.server), lesson, lesson.join(name), part)
        assert opened.ack["ok"], opened.ack
        return opened

    return attending
