"""A lesson in real browsers: the teacher's bar, the students' pages, and whose code is whose."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.write_programs import FIRST_CALL, TEXTBOOK, changed
from tests.support.browser import (
    PHONE,
    Finger,
    centre,
    expect_accessible,
    expect_game,
    expect_live,
    expect_position,
    game_id,
    position,
    sit_down,
    tile,
    type_moves,
    win_levels,
)
from tests.support.classes import Lesson, Pupil
from tests.support.layout import expect_sound_layout
from tests.support.proxy import Proxy
from tests.support.server import wait_until, with_limits

SWAPPED = changed(FIRST_CALL, "        hanoi(n - 1, source, via, target)\n")
MARKED_UP = TEXTBOOK + "# </textarea></script><img src=x onerror=alert(1)>\n"


def send_everyone(teacher, part):
    teacher.locator("#parts").get_by_role("button", name=part).click()


def expect_at(page, path):
    expect(page).to_have_url(re.compile(re.escape(path) + "$"))


def write(page, program):
    page.locator("#ways [value=editor]").click()
    page.fill("#program", program)


def run(page, verdict):
    page.click("[data-run]")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)


def open_editor(page, server):
    page.goto(f"{server.url}/write")
    page.locator("#ways [value=editor]").click()
    return page.locator("#program")


def test_a_whole_lesson(visit, wall, server):
    lesson = Lesson(server)
    teacher = wall(lesson)
    ada = sit_down(visit(lesson.url, PHONE), "Ada")
    bo = sit_down(visit(lesson.url, PHONE, locale="zh-CN"), "Bo")
    adas_game = ada.url

    win_levels(ada, 3, 4)
    teacher.get_by_role("link", name="Counts").click()
    expect(teacher.locator("#best strong")).to_have_text(["7", "15", *"?????"])
    teacher.locator("#best [value='4']").click()
    expect(teacher.locator("#best strong")).to_have_text(["7", *"??????"])
    teacher.get_by_role("link", name="Wall", exact=True).click()

    send_everyone(teacher, "Learn")
    for student in (ada, bo):
        expect_at(student, "/learn/idea")
    ada.locator("#dots button").nth(2).click()
    expect(tile(teacher, 1).locator(".work")).to_have_text("Idea: three, with a helper")
    bo.goto(f"{server.url}/learn?step=1&predict=1")
    bo.locator("#choices").get_by_role("button", name="hanoi(2, A, C, B)").click()
    expect(tile(teacher, 2).locator(".steps")).to_have_text("1 of 1 right")
    ada.get_by_role("link", name="Play").click()
    expect(ada.locator("#lesson-notice")).to_have_text("Your teacher has chosen Learn")
    ada.goto(server.url)
    expect(ada).to_have_url(re.compile("/learn/idea"))
    ada.locator("#dots button").nth(2).click()
    type_moves(ada, "AB")
    halfway = position(ada)
    assert halfway != "AAA"

    send_everyone(teacher, "Write")
    late = visit(lesson.url, PHONE)
    late.fill("#name", "Late")
    late.keyboard.press("Enter")
    for student in (ada, bo, late):
        expect_at(student, "/write")
    for attempt in range(3):
        write(ada, f"{SWAPPED}# {attempt}")
        run(ada, "wrong")
    expect(tile(teacher, 1)).to_contain_text(re.compile("on a smaller.*Stuck.*3 runs", re.DOTALL))
    write(bo, TEXTBOOK)
    run(bo, "correct")
    expect(tile(teacher, 2).locator(".flag")).to_have_text("Done")
    late.get_by_role("link", name="Check").click()
    late.locator("textarea").fill("A -> B\nA -> B\nA -> C")
    late.locator("form [type=submit]").click()
    expect(tile(teacher, 3).locator(".work")).to_have_text("Output has an illegal move")

    write(ada, "# not yet run")
    send_everyone(teacher, "Learn")
    expect_at(ada, "/learn/idea#three")
    expect(ada.locator("#title")).to_have_text("Three, with a helper")
    expect_position(ada, halfway)
    expect(bo.locator("#score")).to_contain_text("1")
    send_everyone(teacher, "Play")
    expect(ada).to_have_url(adas_game)
    expect_game(ada, "CCCC", 15)
    send_everyone(teacher, "Write")
    expect(ada.locator("#program")).to_have_value("# not yet run")
    expect(late.locator("textarea")).to_have_value("A -> B\nA -> B\nA -> C")
    late.close()
    expect(tile(teacher, 3).locator(".flag")).to_have_text("Away")
    teacher.reload()
    expect(tile(teacher, 3)).to_have_attribute("data-part", "write")

    rows = lesson.ask("GET", "/results.csv", headers=lesson.bearer).text.splitlines()[1:]
    ends = ['0,0,"wrong",3,"",0', '1,1,"correct",1,"",0', '0,0,"",0,"illegal",1']
    assert [row[-len(end) :] for row, end in zip(rows, ends, strict=True)] == ends


def test_a_pause_holds_every_screen_and_loses_no_keystroke(visit, wall, server):
    lesson = Lesson(server)
    teacher, ada = wall(lesson, PHONE), sit_down(visit(lesson.url), "Ada")
    editor = open_editor(ada, server)
    editor.fill("n = ")
    Finger(teacher).double_tap(centre(teacher, "#pause"))
    expect(ada.locator("#paused")).to_be_visible()
    for key in ("Escape", "Escape", "x", "Enter", "Control+Enter"):
        ada.keyboard.press(key)
    expect(ada.locator("#paused")).to_be_visible()
    expect_accessible(ada)
    teacher.reload()
    expect_live(teacher)
    teacher.get_by_role("button", name="Resume").click()
    expect(ada.locator("#paused")).to_be_hidden()
    ada.keyboard.type("1")
    expect(editor).to_have_value("n = 1")
    expect(ada.locator("#result")).to_be_hidden()


@pytest.mark.parametrize("then", [None, "write"])
def test_moves_that_a_pause_refused_are_sent_when_it_ends(visit, server, then):
    lesson = Lesson(server)
    with Proxy(server) as proxy:
        ada = sit_down(visit(f"{proxy.url}/c/{lesson.code}"), "Ada")
        game = game_id(ada)
        proxy.drop()
        lesson.steer(paused=True, part=then)
        type_moves(ada, "AC AB CB")
        proxy.restore()
        expect(ada.locator("#paused")).to_be_visible()
        ada.reload()
        expect_live(ada)
        expect_game(ada, "BBA", 3)
        assert server.state(game)["seq"] == 0
        lesson.steer(paused=False)
        wait_until(lambda: ada.title() and server.state(game)["position"] == "BBA")
        assert server.state(game)["seq"] == 3
        expect_at(ada, "/write" if then else game)


def test_work_done_on_a_dead_line_is_counted_once(visit, wall, server):
    lesson = Lesson(server)
    teacher = wall(lesson)
    with Proxy(server) as proxy:
        ada = sit_down(visit(f"{proxy.url}/c/{lesson.code}"), "Ada")
        ada.goto(f"{proxy.url}/learn?step=1&predict=1")
        expect(tile(teacher, 1).locator(".work")).to_have_text("Explorer")
        proxy.drop()
        ada.locator("#choices").get_by_role("button", name="hanoi(2, A, B, C)").click()
        lesson.steer(part="write")
        expect(ada.locator("#seat")).to_contain_text("Reconnecting")
        proxy.restore()
        expect_at(ada, "/write")
        lesson.steer(part="learn")
        expect(ada).to_have_url(re.compile(r"/learn\?"))
        expect(tile(teacher, 1).locator(".steps")).to_have_text("0 of 1 right")


def test_the_teacher_projects_code_that_runs_only_on_a_press(wall, server, connect):
    lesson = Lesson(server)
    runs = [("correct", None), *[("endless", "no_base_case")] * 2, ("wrong", "never_heard_of")]
    for name, (verdict, mistake) in zip(["Ada", "Bo", "Cy", "Di"], runs, strict=True):
        Pupil(connect(server), lesson, lesson.join(name)).run(verdict, mistake, MARKED_UP)
    lesson.join("Ed")
    teacher = wall(lesson)
    open_editor(teacher, server).fill("# the teacher's own")
    teacher.go_back()
    teacher.get_by_role("link", name="Mistakes").click()
    groups = ["No base case", "Wrong moves", "It works", "No run yet"]
    expect(teacher.locator("#groups h3")).to_have_text(groups)
    expect(teacher.locator("#groups .size")).to_have_text(["2", "1", "1", "1"])

    teacher.get_by_role("link", name="Project one").first.click()
    expect(teacher.locator("#program")).to_have_value(MARKED_UP)
    expect(teacher.locator("#latest")).to_have_text("What will it do?")
    expect(teacher.locator("#result")).to_be_hidden()
    assert not re.search(r"\bBo\b", teacher.content())
    teacher.fill("#program", SWAPPED)
    run(teacher, "wrong")
    expect_accessible(teacher)
    teacher.get_by_role("link", name="Wall").click()
    expect(teacher.locator("#groups p").first).to_have_text("Student #2Student #3")
    teacher.get_by_role("link", name="Student #2").click()
    expect(teacher.locator("#latest")).to_have_text("No base case · 1 run")
    teacher.get_by_label("Hide names").click()
    expect(teacher.locator("#author")).to_have_text("Bo #2")
    expect(teacher.locator("#program")).to_have_value(MARKED_UP)
    expect_sound_layout(teacher, may_scroll=True)

    expect(open_editor(teacher, server)).to_have_value("# the teacher's own")
    rows = lesson.ask("GET", "/results.csv", headers=lesson.bearer).text
    assert rows.count('"endless",1,') == 2


def test_the_next_student_at_a_computer_inherits_no_draft(visit, server):
    lesson = Lesson(server)
    lab = sit_down(visit(lesson.url), "Ada")
    adas_game = game_id(lab)
    forgotten_tab = lab.context.new_page()
    open_editor(forgotten_tab, server).fill(SWAPPED + "# secret")
    run(forgotten_tab, "wrong")
    wait_until(lambda: lab.title() and lesson.results()[0]["write_attempts"] == "1")

    def expect_no_secret():
        expect(open_editor(lab, server)).not_to_have_value(re.compile("secret"))
        assert "secret" not in lab.evaluate("JSON.stringify([localStorage, sessionStorage])")

    # A namesake, in the same class.
    lab.goto(lesson.url)
    lab.get_by_role("button", name="Start as someone else").click()
    sit_down(lab, "Ada")
    expect(forgotten_tab.locator("#program")).not_to_have_value(re.compile("secret"))
    expect_no_secret()

    # Someone in the next class.
    lab.fill("#program", "# secret")
    lab.goto(Lesson(server).url)
    sit_down(lab, "Bo")
    expect_no_secret()

    # Whoever comes after a student has left.
    lab.fill("#program", "# secret")
    lab.locator("#seat").get_by_role("link", name="Leave").click()
    lab.get_by_role("button", name="forget me").click()
    expect(lab.get_by_label("Your name")).to_be_visible()
    expect_no_secret()
    expect(lab.locator("#seat")).to_have_count(0)

    elsewhere = visit(lesson.order("POST", f"/players/{adas_game}/transfer").json()["url"])
    expect_live(elsewhere)
    expect(open_editor(elsewhere, server)).to_have_value(SWAPPED + "# secret")


def test_after_the_lesson_a_student_is_free_and_keeps_the_draft(visit, connect, tmp_path):
    with with_limits(tmp_path, LESSON_SECONDS=3) as server:
        lesson, teacher = Lesson(server), connect(server)
        lesson.watch(teacher)
        ada = sit_down(visit(lesson.url), "Ada")
        lesson.steer(part="write")
        expect_at(ada, "/write")
        write(ada, TEXTBOOK)
        lesson.steer(paused=True)
        expect(ada.locator("#paused")).to_be_visible()
        teacher.close()
        for sign in ("#paused", "#seat"):
            expect(ada.locator(sign)).to_be_hidden()
        run(ada, "correct")
        ada.get_by_role("link", name="Learn", exact=True).click()
        expect_at(ada, "/learn/idea")
        expect(open_editor(ada, server)).to_have_value(TEXTBOOK)
        assert lesson.results()[0]["write_attempts"] == "0"


def test_outside_a_class_a_run_sends_no_code(visit, server):
    sent = []

    def listen(page):
        page.on("request", lambda request: sent.append(request.post_data or ""))
        page.on("websocket", lambda _socket: sent.append("a socket"))

    run(visit(f"{server.url}/write#code={quote(TEXTBOOK)}", before=listen), "correct")
    (judged,) = filter(None, sent)
    assert "hanoi" not in judged


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_the_strip_and_the_pause_fit_every_screen(visit, server, locale):
    lesson = Lesson(server, title="W" * 80, hints=False)
    page = sit_down(visit(lesson.url, PHONE, locale=locale), "W" * 50)
    expect_sound_layout(page)
    for path in ("/learn/idea", "/learn", "/write", "/check"):
        page.goto(server.url + path)
        expect_sound_layout(page, may_scroll=True)
    expect_accessible(page)
    lesson.steer(paused=True)
    expect(page.locator("#paused")).to_be_visible()
    expect_sound_layout(page, may_scroll=True)


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_the_teachers_views_fit_every_screen(wall, server, connect, locale):
    lesson = Lesson(server, title="W" * 80)
    for name in ("W" * 50, "李雷"):
        Pupil(connect(server), lesson, lesson.join(name)).run("wrong", "disks_not_there")
    lesson.steer(paused=True, part="write")
    teacher = wall(lesson, locale=locale)
    for view in ("counts", "mistakes"):
        teacher.click(f".views [href='#{view}']")
        expect(teacher.locator(f"#{view}-screen")).to_be_visible()
        expect_sound_layout(teacher, may_scroll=True)
        expect_accessible(teacher)
