"""What a start accepts and refuses: a second server, a pooler, encodings and wrong addresses."""

import socket

import pytest

from tests.support.classes import Lesson
from tests.support.server import Server, failure_of, hanoi_after, run_hanoi, wait_until
from tests.support.services import PgBouncer, Redis, free_port


def test_a_second_server_on_one_sqlite_file_is_refused_and_the_first_plays_on(server, new_player):
    player = new_player(server)
    line = failure_of("--port", 0, "--database", "sqlite:///hanoi.db", cwd=server.folder)
    assert "another Hanoi server is using it" in line
    assert player.move("AC")["ok"]


@pytest.mark.slow
def test_the_lock_lets_maintenance_in_and_ends_with_a_killed_server(own_server):
    game = own_server.new_game()
    for arguments in (("backup", own_server.folder / "copy.db"), ("prune", "--days", 1)):
        assert run_hanoi(*arguments, "--database", own_server.database).returncode == 0
    own_server.kill()
    assert own_server.start().state(game["id"]) == game["state"]


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="Windows needs no imitation.")
def test_a_port_is_busy_even_where_the_system_would_share_it(tmp_path):
    sharing = (
        "import functools, socket;"
        "socket.create_server = functools.partial(socket.create_server, reuse_port=True)"
    )
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as first:
        second = Server(tmp_path, command=hanoi_after(sharing))
        second.port = first.getsockname()[1]
        second.launch()
        try:
            wait_until(lambda: second.log)
        finally:
            second.kill()
    assert f"Port {second.port} is already in use" in second.log


def test_a_password_among_the_options_is_not_printed(postgres):
    address = f"postgresql://hanoi@127.0.0.1:{postgres.port}/missing?password=sesame"
    assert "sesame" not in failure_of("--port", 0, "--database", address)


@pytest.mark.parametrize(
    "settings",
    [(), ("pool_mode = transaction", "default_pool_size = 2", "server_round_robin = 1")],
    ids=["defaults", "transaction pooling"],
)
def test_play_through_pgbouncer(tmp_path, postgres, connect, settings):
    with (
        PgBouncer(postgres, *settings) as pooler,
        Server(tmp_path, database=pooler.through(postgres.new_database())) as server,
    ):
        lesson = Lesson(server, disks=5)
        students = [connect(server) for _ in range(4)]
        for student in students:
            student.join(lesson.join("李雷"))
        moves = run_hanoi("solve", 5).stdout.replace(" -> ", "").split()
        sent = [(student, student.send_moves(moves)) for student in students]
        assert all(student.ack(number)["ok"] for student, numbers in sent for number in numbers)
        server.kill()
        server.start()
        assert [(row["name"], row["status"]) for row in lesson.results()] == [("李雷", "won")] * 4


def test_a_sql_ascii_database_keeps_every_name(tmp_path, postgres):
    with Server(tmp_path, database=postgres.new_database("SQL_ASCII")) as server:
        lesson = Lesson(server, "递归")
        lesson.join("李雷")
        assert lesson.results()[0]["name"] == "李雷"


def test_an_empty_latin1_database_is_refused(postgres):
    line = failure_of("--port", 0, "--database", postgres.new_database("LATIN1"))
    assert "LATIN1" in line
    assert "createdb -E UTF8" in line


def test_a_latin1_database_in_use_opens_with_a_warning(tmp_path, postgres):
    address = postgres.new_database("LATIN1")
    unchecked = (
        "from gevent import monkey; monkey.patch_all();"
        "from hanoi.store import opening; opening._check_encoding = lambda connection: None"
    )
    with Server(tmp_path / "before", database=address, command=hanoi_after(unchecked)) as before:
        lesson = Lesson(before)
        lesson.join("Zoë")
    with Server(tmp_path / "after", database=address) as lesson.server:
        assert "LATIN1, cannot hold every name" in lesson.server.log
        assert lesson.ask("POST", "/players", json={"name": "李雷"}).status_code == 503
        assert 'no equivalent in encoding "LATIN1"' in lesson.server.log
        assert [row["name"] for row in lesson.results()] == ["Zoë"]


def test_redis_settings_that_can_never_work_are_refused(tmp_path, postgres):
    database = postgres.new_database()
    deaf = ("--user", "deaf", "on", ">sesame", "+@all", "resetchannels")
    with Redis("--requirepass", "sesame", *deaf) as redis:
        where = f"127.0.0.1:{redis.port}"
        for address, words in {
            f"redis://:guess@{where}": "password",
            f"redis://{where}": "password",
            f"redis://deaf:sesame@{where}": "permissions",
            f"redis://:sesame@{where}/99": "out of range",
            f"redis://:sesame@{where}?colour=red": "--redis takes a URL",
        }.items():
            line = failure_of("--port", 0, "--database", database, "--redis", address)
            assert words in line
            assert "guess" not in line
            assert "sesame" not in line
        with Server(tmp_path, "--redis", f"redis://:sesame@{where}", database=database) as server:
            server.new_game()
        assert len(server.log.splitlines()) == 2


def test_a_redis_that_is_down_is_named_and_play_starts(tmp_path, postgres, new_player):
    nowhere = f"redis://127.0.0.1:{free_port()}"
    with Server(tmp_path, "--redis", nowhere, database=postgres.new_database()) as server:
        assert new_player(server).move("AC")["ok"]
        wait_until(lambda: "Connection refused" in server.log)
