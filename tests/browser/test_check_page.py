import pytest
from playwright.sync_api import expect

from tests.checker.outputs import STYLES, solve
from tests.support.browser import SCREENS, expect_accessible, expect_position, switch_language
from tests.support.layout import expect_sound_layout


@pytest.fixture
def page(visit, server):
    return visit(server.url + "/check")


def submit(page, text):
    page.fill("#text", text)
    page.click("#submit")


def test_the_replay_stops_at_the_fault_and_names_the_slip(page):
    page.get_by_role("button", name="A solver with a classic slip").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Illegal move on line 5")
    expect(page.locator("#notes")).to_contain_text("the second recursive call")
    expect(page.locator("#rows .skipped .number")).to_have_text(["1", "17"])
    expect_position(page, "ACAA", "#board")
    page.locator("#rows [data-step='1']").click()
    expect_position(page, "BAAA", "#board")
    page.keyboard.press("ArrowRight")
    expect_position(page, "BCAA", "#board")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#rows [aria-current] .text")).to_have_text("Move disk 3 from A to B")
    expect(page.locator("#board .pointer")).to_have_attribute("data-move", "AB")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_another_reading_is_one_click_away_and_the_text_is_kept(page):
    text = "Disks: 4\n" + STYLES["roles"].print(solve(4)[:7], 4)
    submit(page, text)
    expect(page.locator("#finding")).to_contain_text("still 8 moves away")
    expect(page.locator("#board .caption")).to_have_text(
        ["Source", "Auxiliary", "Destination · Goal"]
    )
    page.get_by_role("button", name="Check it that way").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Optimal")
    page.get_by_role("button", name="Edit").click()
    expect(page.locator("#text")).to_have_value(text)
    expect(page.locator("[name=disks]")).to_have_value("3")


def test_a_verdict_for_a_guessed_size_says_so(page):
    submit(page, "A -> B\nA -> C\nB -> C")
    expect(page.locator("#notes")).to_contain_text("The moves use 2 disks")
    page.get_by_role("button", name="Set the size").click()
    page.keyboard.type("3\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Unfinished")
    expect(page.locator("#notes")).not_to_contain_text("The moves use")


def test_the_text_and_the_verdict_survive_back_and_a_change_of_language(page):
    page.get_by_role("textbox", name="Disks").fill("2")
    submit(page, "A -> B\nA -> C\nB -> C")
    expect(page.locator("#result")).to_have_attribute("data-verdict", "optimal")
    switch_language(page, "zh")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(page.locator("#result")).to_be_visible()
    page.go_back()
    expect(page.locator("#text")).to_be_visible()
    expect(page.locator("#text")).to_have_value("A -> B\nA -> C\nB -> C")
    expect(page.locator("[name=disks]")).to_have_value("2")


def test_pasted_markup_stays_text(page):
    submit(page, "<img src=x>\nA -> B\nA -> C\nB -> C")
    expect(page.locator("#rows .text").first).to_have_text("<img src=x>")
    expect(page.locator("#result img")).to_have_count(0)


def test_a_dropped_file_is_read_in_its_own_encoding(page):
    saved = list(STYLES["chinese stems"].print(solve(2), 2).encode("gbk"))
    page.evaluate(
        """(bytes) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "out.txt"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        saved,
    )
    expect(page.locator("#rows .text").first).to_have_text("把圆盘1从甲移到乙")
    expect_position(page, "CC", "#board")


def test_what_cannot_be_checked_says_why(page):
    submit(page, "Hello")
    expect(page.get_by_role("alert")).to_contain_text("No moves were found")
    page.get_by_label("Start").fill("AZ")
    page.click("#submit")
    expect(page.get_by_role("alert")).to_contain_text("one peg letter per disk")
    big = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"A -> C\n" * 200_000}
    page.set_input_files("#file", big)
    expect(page.get_by_role("alert")).to_contain_text("up to 1 MB")


@pytest.mark.parametrize(
    ("screen", "locale", "scheme", "example"),
    [
        ("laptop", "en", "light", "slip"),
        ("phone", "zh", "dark", "slip"),
        ("sideways", "en", "dark", "long"),
    ],
)
def test_it_fits_and_is_accessible(visit, server, screen, locale, scheme, example):
    page = visit(server.url + "/check", SCREENS[screen], locale=locale, color_scheme=scheme)
    expect_accessible(page)
    expect_sound_layout(page, may_scroll=True)
    page.click(f"[data-example={example}]")
    expect(page.locator("#result")).to_be_visible()
    expect_accessible(page)
    expect_sound_layout(page, may_scroll=True)
