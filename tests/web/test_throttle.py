"""Limits per browser and per address: what counts towards them, and what a refusal says."""

import pytest

from hanoi.live import limits
from hanoi.live.limits import Quota, Rate
from hanoi.web.throttle import Throttle
from tests.support.app import App
from tests.support.classes import Lesson


@pytest.fixture
def strict(tmp_path, set_limits):
    quotas = ("NEW_GAMES", "NEW_CLASSES", "CHECKS")
    set_limits(**{name: Quota(Rate(1, 600), Rate(1, 600)) for name in quotas})
    with App(tmp_path, proxy=True) as app:
        yield app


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
    lesson = Lesson(strict)
    address = {"X-Forwarded-For": "192.0.2.1"}

    def post(options):
        return strict.post(path.format(lesson.code), headers=address, **options)

    assert [post(bad).status_code for _ in range(3)] == [400] * 3
    assert post(good).ok
    refused = post(good)
    error, seconds = refused.json()["error"], int(refused.headers["Retry-After"])
    assert (refused.status_code, error["details"]) == (429, {"seconds": seconds})
    assert 500 < seconds <= 600
    assert error["message"] == f"Too many requests. Try again in {seconds} seconds."


def test_the_throttle_remembers_only_so_many_addresses(set_limits):
    set_limits(ADDRESSES_REMEMBERED=2)
    throttle, rate = Throttle(is_lifted=False), Rate(1, 600)
    for address in "abc":
        throttle.count(rate, address)
    assert [throttle.wait(rate, address) > 0 for address in "abc"] == [False, True, True]


def test_each_address_has_a_limit_of_its_own(strict):
    def status(address):
        return strict.post("/api/games", json={}, headers={"X-Forwarded-For": address}).status_code

    assert [status(f"192.0.2.{each}") for each in (1, 1, 2)] == [201, 429, 201]


@pytest.mark.parametrize(
    ("quota", "page", "path", "options"),
    [
        ("NEW_GAMES", "/", "/api/games", {"json": {}}),
        ("NEW_CLASSES", "/class", "/api/classes", {"json": {"title": "CS"}}),
        ("NEW_RACES", "/play", "/api/races", {"json": {}}),
        ("CHECKS", "/check", "/api/check", {"data": "A -> C"}),
        ("RUNS", "/write", "/api/judge", {"json": {"cases": [{"events": "1ABC( AC )"}]}}),
    ],
)
def test_a_browser_uses_up_only_its_own_share(app, set_limits, quota, page, path, options):
    set_limits(**{quota: Quota(per_browser=Rate(2, 600), per_address=Rate(5, 600))})

    def three_tries():
        with app.session() as browser:
            browser.get(app.url + page)
            return [browser.post(app.url + path, **options).ok for _ in range(3)]

    assert [three_tries() for _ in range(3)] == [[True, True, False]] * 2 + [[True, False, False]]


def test_a_script_without_a_cookie_counts_as_one_browser(app, set_limits):
    set_limits(NEW_GAMES=Quota(per_browser=Rate(1, 600), per_address=Rate(5, 600)))
    assert [app.post("/api/games", json={}).status_code for _ in range(2)] == [201, 429]
    with app.session() as browser:
        browser.get(app.url)
        assert browser.post(app.url + "/api/games", json={}).status_code == 201


@pytest.mark.parametrize(("quota", "each"), [("NEW_GAMES", 8), ("CHECKS", 30), ("RUNS", 100)])
def test_a_full_class_has_room_beside_a_browser_that_used_all_of_its_share(quota, each):
    per_browser, per_address = vars(getattr(limits, quota)).values()
    assert per_address.most - per_browser.most >= limits.STUDENTS_PER_CLASS * each
