"""The oldest supported browsers, simulated: Chromium without what they lack."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, open_tool, type_moves, win_levels
from tests.support.classes import Lesson
from tests.support.layout import expect_sound_layout

# Misspelt, these are as unknown to Chromium as they are to Safari 15.4, Chrome 100 or Firefox 115.
NEWER_CSS = re.compile(
    r"(?<=\d)cq[whib]\b|(?<=\d)[dsl]vh\b|(?<=:)has(?=\()|color-mix|(?<=@)container|container-type"
    r"|(?<=\s)(?:translate|rotate|scale)(?=:)"
)
WITHOUT_NEWER_SCRIPT = """
    for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
    delete Object.groupBy; delete Promise.withResolvers; delete AbortSignal.timeout;
"""


def age(page):
    def misspell(route):
        response = route.fetch()
        route.fulfill(response=response, body=NEWER_CSS.sub(r"\g<0>x", response.text()))

    page.route("**/*.css", misspell)
    page.add_init_script(WITHOUT_NEWER_SCRIPT)


def boxes(page):
    return [each.bounding_box() for each in page.locator(".disk, .rod, .tool:visible").all()]


def test_the_game_looks_the_same_and_can_be_played(play):
    page = play("/", PHONE, before=age)
    assert boxes(page) == boxes(play("/", PHONE))
    expect(page.locator("#too-old")).to_be_hidden()
    win_levels(page, 3)
    expect_sound_layout(page)
    page.tap("#finish-next")
    type_moves(page, "AC")
    expect(open_tool(page, "review").locator("#chart")).to_be_visible()
    expect_sound_layout(page)


def test_the_wall_draws_its_students(visit, server):
    lesson = Lesson(server)
    lesson.join("Ada")
    page = visit(f"{server.url}/class/{lesson.code}#key={lesson.key}", before=age)
    expect(page.locator(".tile .disk")).to_have_count(3)
    expect(page.locator('.tile [data-disk="3"]')).to_be_visible()
    tops = {each.bounding_box()["y"] for each in page.locator(".tile .disk").all()}
    assert len(tops) == 3


def test_the_pages_that_teach_can_be_used(visit, server):
    page = visit(f"{server.url}/learn/idea", PHONE, before=age)
    type_moves(page, "AC")
    expect(page.locator("#next")).to_be_enabled()
    page.goto(f"{server.url}/learn?step=3")
    expect(page.locator("#frames .running")).to_be_in_viewport(ratio=0.9)
    page.goto(f"{server.url}/write#code=def hanoi(n, a, b, c): move(a, c)")
    page.tap("[data-run]")
    expect(page.locator("[data-verdict]")).to_contain_text("It left disk 2 on A.")
    expect_sound_layout(page, may_scroll=True, viewports=[(360, 560), (740, 280)])


def test_an_older_browser_gets_a_plain_notice(visit, server):
    page = visit(
        server.url, before=lambda page: page.add_init_script("delete window.structuredClone")
    )
    expect(page.locator("#too-old")).to_contain_text("Safari 15.4")
    expect(page.locator("#too-old")).to_be_in_viewport(ratio=1)
