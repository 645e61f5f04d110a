"""What differs on Windows, imitated: its event loop, line ends and names for network adapters."""

import re

import pytest

from tests.support.adapters import WINDOWS_LAPTOP, with_adapters
from tests.support.classes import Lesson
from tests.support.server import Server, scratch_copy

pytestmark = pytest.mark.slow


def test_on_libuv_the_server_prints_only_its_greeting(tmp_path, new_player, watch):
    with Server(tmp_path, env={"GEVENT_LOOP": "libuv"}) as server:
        player = new_player(server)
        watcher = watch(server, player.game)
        player.solve()
        watcher.wait_for("level_up")
    assert len(server.log.splitlines()) == 2, server.log


def test_scripts_with_crlf_line_ends_are_still_preloaded(tmp_path, server):
    def preloads(of):
        return re.findall(r'"modulepreload" href="/static/\w+/(.*?)"', of.get("/").text)

    environment = scratch_copy(tmp_path)
    for script in tmp_path.glob("static/js/**/*.js"):
        script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    with Server(tmp_path / "data", env=environment) as crlf:
        assert preloads(crlf) == preloads(server) != []


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laptop")
    with Server(folder, "--host", "0.0.0.0", command=with_adapters(WINDOWS_LAPTOP)) as server:
        yield server


def test_real_adapters_come_first_and_unplugged_ones_last(laptop):
    printed = re.findall(r"On your network: http://([\d.]+)", laptop.log)
    assert printed[:2] == ["192.0.2.10", "192.0.2.11"]
    assert printed[-1] == "169.254.7.7"
    assert len(printed) == len(WINDOWS_LAPTOP) - 1


@pytest.mark.parametrize(
    ("picked", "host", "shared"),
    [
        ("", "127.0.0.1", "192.0.2.10"),
        ("198.51.100.3", "127.0.0.1", "198.51.100.3"),
        ("", "198.51.100.1", "198.51.100.1"),
        ("192.0.2.11", "198.51.100.1", "192.0.2.11"),
        ("192.0.2.99", "127.0.0.1", "192.0.2.10"),
        ("elsewhere.test", "localhost", "192.0.2.10"),
        ("192.0.2.11", "school.test", "school.test"),
    ],
)
def test_links_use_the_picked_address_while_the_computer_has_it(laptop, picked, host, shared):
    links = laptop.get(
        f"/api/games/{laptop.new_game()['id']}/links",
        headers={"Host": f"{host}:{laptop.port}", "Cookie": f"hanoi_address={picked}"},
    )
    assert links.json()["watch"]["url"].startswith(f"http://{shared}:{laptop.port}/")


def test_only_someone_at_the_computer_sees_its_adapters(tmp_path):
    options = ("--host", "0.0.0.0", "--proxy")
    with Server(tmp_path, *options, command=with_adapters(WINDOWS_LAPTOP)) as server:
        lesson = Lesson(server)
        near, far = (
            server.get(f"/class/{lesson.code}", cookies=lesson.cookies, headers=headers).text
            for headers in ({}, {"X-Forwarded-For": "203.0.113.5"})
        )
    assert ("WireGuard" in near, "WireGuard" in far) == (True, False)
