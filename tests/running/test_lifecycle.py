"""Starting, stopping, being killed, and refusing to start."""

import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path

import pytest
import websocket

from hanoi.store.opening import open_database
from tests.support.client import rest_of
from tests.support.server import PATIENCE, Server, clean_environment, failure_of, wait_until


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_sockets_open(own_server, seat, number):
    seat(own_server).move("AC")
    own_server.process.send_signal(number)
    assert own_server.process.wait(PATIENCE) == 0
    assert len(own_server.log.splitlines()) == 2
    assert not own_server.database_file.with_name("hanoi.db-wal").exists()


def test_killed_at_random_moments_it_keeps_every_acknowledged_move(own_server, connect):
    chance = random.Random(9)
    games = [own_server.new_game(disks=10) for _ in range(6)]
    plan = rest_of(games[0]["state"])
    acknowledged = dict.fromkeys(range(len(games)), 0)

    def keep_moving(index, player):
        with suppress(OSError, websocket.WebSocketException):
            while moves := plan[player.state["seq"] :][: index + 1]:
                for number in player.send_moves(moves):
                    acknowledged[index] = player.ack(number)["state"]["seq"]

    for _ in range(5):
        players = [connect(own_server) for _ in games]
        for player, game in zip(players, games, strict=True):
            player.join(game)
        threads = [threading.Thread(target=keep_moving, args=each) for each in enumerate(players)]
        target = sum(acknowledged.values()) + chance.randint(20, 400)
        for thread in threads:
            thread.start()
        wait_until(lambda target=target: sum(acknowledged.values()) >= target)
        own_server.kill()
        for thread in threads:
            thread.join()
        own_server.start()
        for index, game in enumerate(games):
            stored = own_server.get(f"/api/games/{game['id']}/rounds").json()["rounds"][0]["moves"]
            assert len(stored) >= acknowledged[index]
            assert stored == plan[: len(stored)]


def test_undo_history_and_rounds_survive_a_restart(own_server, seat, connect):
    player = seat(own_server)
    player.solve()
    player.act("next")
    player.play(["AB", "AC"])
    for name in ("hint", "undo", "restart"):
        before = player.act(name)["state"]
    own_server.kill()
    returned = connect(own_server.start())
    assert returned.join(player.game)["state"] == before
    assert [returned.act(name)["state"]["position"] for name in ("undo", "redo")] == [
        "BAAA",
        "BCAA",
    ]


def test_a_busy_port_leaves_no_database_behind(server, tmp_path):
    environment = {"HANOI_PORT": str(server.port), "HANOI_DATABASE": f"sqlite:///{tmp_path}/new.db"}
    assert f"Port {server.port} is already in use" in failure_of(env=environment)
    assert list(tmp_path.iterdir()) == []


def overwrite_a_page(path):
    data = bytearray(path.read_bytes())
    data[4096 * 3 : 4096 * 4] = b"\xa5" * 4096
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("my notes\n" * 99), "not a database"),
        (overwrite_a_page, "damaged"),
        (lambda path: change(path, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (lambda path: change(path, "DROP TABLE alembic_version"), "another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_was(own_server, spoil, words):
    own_server.new_game()
    own_server.process.terminate()
    own_server.process.wait()
    spoil(own_server.database_file)
    before = {path: path.read_bytes() for path in own_server.folder.iterdir()}
    line = failure_of("--port", 0, "--database", own_server.database)
    assert words in line
    assert str(own_server.database_file) in line
    assert {path: path.read_bytes() for path in own_server.folder.iterdir()} == before


def test_a_read_only_database_is_left_alone():
    # Root may write anywhere, so the server is loaded first and then gives that right up.
    program = (
        "from gevent import monkey; monkey.patch_all(); import os, hanoi.cli, hanoi.web.server;"
        "import encodings.idna, resource, sqlalchemy.dialects.sqlite;"
        "os.name == 'posix' and os.getuid() == 0 and os.setuid(65534); hanoi.cli.main()"
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "hanoi.db"
        open_database(f"sqlite:///{file}").close()
        file.chmod(0o444)
        file.parent.chmod(0o777)
        command = [sys.executable, "-c", program, "--port=0", f"--database=sqlite:///{file}"]
        unmeasured = clean_environment(COVERAGE_PROCESS_START="")
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        result = subprocess.run(command, env=unmeasured, **options)
        assert result.stderr == f"hanoi: Cannot use the database {file}: the file is read-only.\n"
        assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (f"sqlite:///{os.devnull}/hanoi.db", "Cannot use the database"),
        ("hanoi.db", "--database takes"),
        ("sqlite://", "--database takes"),
        ("mysql://127.0.0.1/hanoi", "--database takes"),
    ],
)
def test_an_unusable_database_address(address, words):
    assert words in failure_of("--port", 0, "--database", address)


@pytest.mark.parametrize(
    ("host", "is_local_only"),
    [("127.0.0.1", True), ("localhost", True), ("[::1]", True), ("school.test", False)],
)
def test_a_link_says_whether_it_works_only_on_this_computer(server, host, is_local_only):
    game_id = server.new_game()["id"]
    link = server.get(f"/api/games/{game_id}/links", headers={"Host": f"{host}:5050"}).json()[
        "watch"
    ]
    assert (link["url"], link["local_only"]) == (f"http://{host}:5050/g/{game_id}", is_local_only)


def test_bound_to_all_interfaces_it_shares_the_address_that_it_prints(tmp_path):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        game_id = server.new_game()["id"]
        link = server.get(f"/api/games/{game_id}/links").json()["watch"]
        printed = [line.split()[-1] for line in server.log.splitlines() if "network" in line]
        assert link["url"] == f"{[*printed, server.url][0]}/g/{game_id}"
        assert link["local_only"] == (not printed)
