"""Limits per address: what counts towards them, and what a refusal says."""

import pytest

from hanoi.live import limits
from hanoi.live.limits import Rate
from hanoi.web.throttle import Throttle
from tests.support.classes import Lesson
from tests.support.server import with_limits


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    rates = ("NEW_GAMES_PER_ADDRESS", "NEW_CLASSES_PER_ADDRESS", "CHECKS_PER_ADDRESS")
    lowered = dict.fromkeys(rates, Rate(1, 600))
    with with_limits(tmp_path_factory.mktemp("strict"), **lowered) as server:
        yield server, Lesson(server)


@pytest.mark.parametrize(
    ("path", "bad", "good"),
    [
        ("/api/games", {"json": {"disks": 99}}, {"json": {}}),
        ("/api/classes", {"json": {"title": ""}}, {"json": {"title": "CS"}}),
        ("/api/classes/{}/players", {"json": {"name": ""}}, {"json": {"name": "Ada"}}),
        ("/api/check", {"params": {"disks": 99}}, {"data": "A -> C"}),
    ],
)
def test_a_refused_request_spends_nothing_and_429_states_the_wait(strict, path, bad, good):
    server, lesson = strict
    address = {"X-Forwarded-For": f"192.0.2.{len(path)}"}

    def post(options):
        return server.post(path.format(lesson.code), headers=address, **options)

    assert [post(bad).status_code for _ in range(3)] == [400] * 3
    assert post(good).ok
    refused = post(good)
    error, seconds = refused.json()["error"], int(refused.headers["Retry-After"])
    assert (refused.status_code, error["details"]) == (429, {"seconds": seconds})
    assert 500 < seconds <= 600
    assert error["message"] == f"Too many requests. Try again in {seconds} seconds."


def test_the_throttle_remembers_only_so_many_addresses(monkeypatch):
    monkeypatch.setattr(limits, "ADDRESSES_REMEMBERED", 2)
    throttle, rate = Throttle(is_lifted=False), Rate(1, 600)
    for address in "abc":
        throttle.count(rate, address)
    assert [throttle.wait(rate, address) > 0 for address in "abc"] == [False, True, True]
