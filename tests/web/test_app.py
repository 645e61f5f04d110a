import gc
from contextlib import closing

import gevent

from hanoi.store.opening import open_database
from hanoi.web.app import create_app
from hanoi.web.settings import Settings


def greenlets():
    return {each for each in gc.get_objects() if issubclass(type(each), gevent.Greenlet)}


def test_making_an_app_starts_nothing_and_it_serves_without_its_jobs(tmp_path):
    settings = Settings("127.0.0.1", 0, None, "redis://127.0.0.1:1/0", False, False, False)
    with closing(open_database(f"sqlite:///{tmp_path}/hanoi.db")) as database:
        before = greenlets(), gc.get_threshold()
        app = create_app(settings, database)
        assert (greenlets() | before[0], gc.get_threshold()) == before
        assert app.test_client().post("/api/games", json={}).status_code == 201
