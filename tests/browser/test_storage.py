"""Pages in a browser whose storage is full, blocked, or as an earlier release left it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, expect_game, expect_order, game_id, type_moves
from tests.support.classes import Lesson
from tests.support.layout import expect_sound_layout
from tests.support.programs import TEXTBOOK
from tests.support.proxy import Proxy
from tests.support.server import wait_until
from tests.support.timers import ANSWER_MS, QUIET_MS, pass_time
from tests.support.writing import open_editor

FULL = """for (let size = 2 ** 22, count = 0; size >= 1; count++) {
    try { localStorage.setItem(count, "x".repeat(size)) } catch { size /= 2 }
}"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
}"""
either_fault = pytest.mark.parametrize("fault", [FULL, BLOCKED], ids=["full", "blocked"])


def running(script):
    return lambda page: page.add_init_script(script)


@either_fault
def test_a_player_hears_of_storage_only_while_moves_could_be_lost(play, server, fault):
    with Proxy(server) as network:
        page = play(network.url, PHONE, before=running(fault))
        message = page.locator("#message")
        network.drop()
        type_moves(page, "AC")
        expect_game(page, "CAA", 1)
        expect(message).to_have_attribute("data-tone", "")
        pass_time(page, QUIET_MS + ANSWER_MS)
        expect(message).to_contain_text("your moves are not saved")
        type_moves(page, "AB")
        expect_game(page, "CBA", 2)
        expect(message).to_contain_text("your moves are not saved")
        expect(page.locator("#presence")).to_contain_text("Keep this page open")
        expect_sound_layout(page)
        network.restore()
        expect(message).to_have_attribute("data-tone", "")
        wait_until(lambda: server.state(game_id(page))["position"] == "CBA")


@either_fault
def test_a_student_hears_of_storage_once_there_is_work_to_lose(visit, server, fault):
    page = visit(f"{server.url}/write", PHONE, before=running(fault))
    expect(page.locator("[data-blank]").first).to_be_visible()
    expect(page.locator("#unsaved")).to_be_hidden()
    page.click("[data-piece='1']")
    expect(page.locator("#unsaved")).to_be_in_viewport(ratio=0.99)
    editor = open_editor(page, server)
    expect(page.locator("#unsaved")).to_be_hidden()
    editor.fill(TEXTBOOK)
    expect(page.locator("#unsaved")).to_be_visible()
    expect(page.locator("#unsaved")).to_contain_text("not being saved")


@pytest.mark.parametrize(
    ("script", "numbers"),
    [(BLOCKED, (1, 2)), ('sessionStorage.setItem("order", "name")', (2, 1))],
    ids=["blocked", "released"],
)
def test_the_wall_opens_in_the_stored_order_if_it_can_read_one(wall, server, script, numbers):
    lesson = Lesson(server)
    for name in ("Zoe", "Ada"):
        lesson.join(name)
    expect_order(wall(lesson, before=running(script)), *numbers)
