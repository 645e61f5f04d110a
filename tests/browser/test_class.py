"""A class as its teacher meets it: making one, the wall, and managing it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    PLAIN_HOST,
    SCREENS,
    expect_accessible,
    expect_live,
    expect_position,
    game_id,
    overflow,
    press,
    sit_down,
    tile,
    type_moves,
)
from tests.support.classes import Lesson

MARKUP = "<img src=x onerror=alert(1)>"


def expect_order(teacher, *numbers):
    expect(teacher.locator(".tile .number")).to_have_text([f"#{each}" for each in numbers])


def test_a_teacher_and_three_students_on_a_plain_http_network(visit, server):
    site = f"http://{PLAIN_HOST}:{server.port}"
    teacher = visit(site + "/class")
    teacher.get_by_role("button", name="Create the class").click()
    expect(teacher.locator("#problem")).to_have_text("Please give the class a title.")
    teacher.keyboard.type("CS 101\n")
    expect_live(teacher)
    code = teacher.locator("#join-code").inner_text()
    link = teacher.locator("#join-link").inner_text()
    assert link == f"{PLAIN_HOST}:{server.port}/c/{code}"
    expect(teacher.locator("#join-screen .notice")).to_have_count(0)

    first = sit_down(visit(f"http://{link}"), "李雷")
    second = visit(site + "/class", PHONE)
    second.get_by_label("Class code").fill("wrong")
    second.keyboard.press("Enter")
    expect(second.locator(".problem")).to_contain_text("No class has this code")
    second.get_by_label("Class code").fill(f" {code[:3].lower()} {code[3:]} ")
    second.keyboard.press("Enter")
    second.get_by_role("button", name="Play").click()
    expect(second.locator("#problem")).to_have_text("Please type your name.")
    sit_down(second, "李雷")
    third = sit_down(visit(f"http://{link}"), MARKUP)
    expect(third.locator("#seat")).to_contain_text(MARKUP)
    expect(teacher.locator("#joined")).to_have_text("3 students have joined")

    teacher.get_by_role("link", name="Show the wall").click()
    expect(teacher.locator(".tile .name")).to_have_text(["李雷", "李雷", MARKUP])
    type_moves(first, ["AC AB CB AC BA BC AC"])
    press(second, "hint")
    type_moves(third, ["AB BA AB BA AB BA"])
    expect(tile(teacher, 1).locator(".steps")).to_have_text("7 steps")
    expect_position(teacher, "CCC", f'[data-game="{game_id(first)}"] .board')
    expect(teacher.locator("#finished dd")).to_have_text(["1", "0", "0", "0", "0", "0", "0"])
    expect(tile(teacher, 2).get_by_role("img", name="Used help once")).to_be_visible()
    expect(tile(teacher, 3).locator(".flag")).to_have_text("Stuck")
    second.close()
    expect(tile(teacher, 2).locator(".flag")).to_have_text("Away")

    expect_order(teacher, 1, 2, 3)
    teacher.locator("#order").select_option("stuck")
    expect_order(teacher, 3, 1, 2)
    type_moves(third, ["AC AB CB"])
    expect(teacher.locator("[data-count=stuck]")).to_have_text("0")
    expect_order(teacher, 3, 1, 2)
    teacher.get_by_role("button", name="Sort again").click()
    expect_order(teacher, 1, 3, 2)

    teacher.get_by_label("Hide names").check()
    assert "李雷" not in teacher.content()
    tile(teacher, 1).get_by_role("link").press("Enter")
    expect(teacher.locator("#review-summary")).to_contain_text("Solved in 7 steps")
    assert "李雷" not in teacher.content()
    teacher.get_by_role("link", name="Wall").click()
    expect_order(teacher, 1, 3, 2)
    assert "李雷" not in teacher.content()

    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Results").click()
    assert download.value.suggested_filename == f"CS-101-{code}.csv"
    assert download.value.path().read_text("utf-8-sig").count("李雷") == 2

    tile(teacher, 3).get_by_role("button").click()
    teacher.get_by_text("Remove from the class").click()
    teacher.get_by_role("button", name="Remove for good").click()
    expect_order(teacher, 1, 2)
    expect(third.locator("#presence")).to_have_text("This game was deleted")

    teacher.goto(site + "/class")
    teacher.get_by_role("link", name=re.compile("CS 101.*2 students")).click()
    expect_live(teacher)
    teacher.get_by_role("button", name="Manage", exact=True).click()
    teacher.get_by_label("New students may join").uncheck()
    expect(teacher.locator(".when-closed")).to_be_visible()
    third.goto(f"http://{link}")
    expect(third.get_by_text("closed joining")).to_be_visible()
    teacher.get_by_text("Delete the class").click()
    teacher.get_by_role("button", name="Delete for good").click()
    expect(teacher.get_by_text("Classes that you start")).to_be_visible()
    expect(first.locator("#presence")).to_have_text("This game was deleted")


def test_a_private_link_moves_the_wall(visit, wall, server):
    lesson = Lesson(server)
    lesson.join("Ada")
    laptop = wall(lesson)
    laptop.get_by_role("button", name="Manage", exact=True).click()
    laptop.locator("#move").click()
    expect(laptop.locator("#move-link")).to_be_visible()
    link = laptop.locator("#move-link input").input_value()
    tablet = visit(link)
    expect_order(tablet, 1)
    assert "key" not in tablet.url
    expect(laptop.locator("#gone")).to_contain_text("moved to another device")
    expect_order(laptop)
    late = visit(link)
    expect(late.locator("#problem")).to_contain_text("used up")
    expect_accessible(late)


def test_the_wall_notices_idleness_and_outlives_a_restart(wall, own_server, connect):
    lesson = Lesson(own_server)
    ada = lesson.join("Ada")
    teacher = wall(lesson, before=lambda page: page.clock.install())
    teacher.clock.fast_forward(125_000)
    expect(tile(teacher, 1).locator(".flag")).to_have_text("Away")
    expect(teacher.locator("#headcount dd")).to_have_text(["1", "0", "0", "1"])
    connect(own_server).join(ada)
    expect(tile(teacher, 1).locator(".flag")).to_be_hidden()
    teacher.clock.fast_forward(125_000)
    expect(tile(teacher, 1).locator(".flag")).to_have_text("Idle 2 min")

    own_server.kill()
    expect(teacher.locator("#connection")).to_contain_text("Connection lost")
    own_server.start()
    player = connect(own_server)
    player.join(ada)
    player.move("AC")
    expect_position(teacher, "CAA")
    expect(tile(teacher, 1).locator(".flag")).to_be_hidden()
    expect(teacher.locator("#connection")).to_be_hidden()


def test_sixty_fit_a_laptop_and_more_are_drawn_when_scrolled_to(wall, server, connect):
    lesson = Lesson(server)
    teacher = wall(lesson)
    expect(teacher.locator("#nobody")).to_be_visible()
    for joined, size in pairwise([0, 30, 31, 36, 45, 60]):
        for number in range(joined, size):
            lesson.join(f"Student {number}")
        expect(teacher.locator(".tile .toy")).to_have_count(size)
        assert overflow(teacher) == [0, 0]

    for number in range(60, 80):
        lesson.join(f"Student {number}")
    expect(teacher.locator(".tile")).to_have_count(80)
    place = tile(teacher, 30).bounding_box()
    last = [lesson.join(f"Student {number}") for number in range(80, 90)][-1]
    player = connect(server)
    player.join(last)
    player.move("AB")
    expect(tile(teacher, 90).locator(".steps")).to_have_text("1 step")
    assert tile(teacher, 30).bounding_box() == place
    expect(tile(teacher, 90).locator(".toy")).to_have_count(0)
    tile(teacher, 90).scroll_into_view_if_needed()
    expect_position(teacher, "BAA", f'[data-game="{last["id"]}"] .board')


@pytest.mark.parametrize(
    ("screen", "locale", "scheme"),
    [("laptop", "en", "light"), ("phone", "en", "dark"), ("sideways", "zh-CN", "light")],
)
def test_every_page_fits_and_is_accessible(wall, server, connect, screen, locale, scheme):
    def check():
        assert overflow(page)[0] == 0
        expect_accessible(page)

    lesson = Lesson(server, title="W" * 80, disks=3, hints=False)
    for name, moves in [
        ("W" * 50, ["AB", "BA"] * 3),
        ("李雷", ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]),
    ]:
        player = connect(server)
        player.join(lesson.join(name))
        player.play(moves)
    lesson.join("Away")
    page = wall(lesson, SCREENS[screen], locale=locale, color_scheme=scheme)
    expect_order(page, 1, 2, 3)
    check()
    for view in page.locator(".views a").all():
        view.click()
        check()
    page.locator("[data-opens=manage]").click()
    for summary in page.locator("#manage summary").all():
        summary.click()
    check()
    page.goto(server.url + "/class")
    page.locator("[value=puzzle]").check()
    check()
    page.goto(server.url + "/c/wrong")
    check()
    page.goto(lesson.url)
    sit_down(page, "W" * 50)
    check()
    assert overflow(page) == [0, 0]
    page.goto(lesson.url)
    page.locator("#someone-else").click()
    check()


def test_the_teacher_clears_a_flood_of_names_in_one_action(wall, server, connect):
    lesson = Lesson(server)
    connect(server).join(lesson.join("Ada"))
    flood = [lesson.join(f"Spam {number}") for number in range(20)]
    connect(server).join(flood[-1])
    page = wall(lesson)
    for first_number, label, left in [("", "19 students", 2), ("2", "1 student", 1)]:
        page.locator("[data-opens=manage]").click()
        page.locator("#clearing summary").click()
        if first_number:
            page.locator("#clear-from").fill(first_number)
        expect(page.locator("#clear")).to_have_text(f"Remove {label} for good")
        expect_accessible(page)
        page.locator("#clear").click()
        expect(page.locator("#manage")).to_be_hidden()
        expect(page.locator(".tile")).to_have_count(left)
    expect(page.locator(".tile")).to_contain_text("Ada")


def test_the_wall_keeps_marks_tells_names_apart_and_follows_another_tab(wall, server, connect):
    lesson, player = Lesson(server, disks=2), connect(server)
    player.join(lesson.join("Alexandria Konstantinopoulou-Papadopoulou Anna"))
    lesson.join("Alexandria Konstantinopoulou-Papadopoulou Zoe")
    teacher = wall(lesson, PHONE)
    player.solve()
    player.act("restart")
    expect(tile(teacher, 1).locator(".steps")).to_have_text("0 steps")
    expect(tile(teacher, 1).locator(".flag")).to_have_text("Perfect")
    expect(teacher.locator(".name-end")).to_have_text(["Anna", "Zoe"])
    for end in teacher.locator(".name-end").all():
        assert end.evaluate("(end) => end.scrollWidth <= end.clientWidth")

    teacher.get_by_role("button", name="Manage", exact=True).click()
    lesson.steer(hints=False)
    expect(teacher.get_by_label("Allow help")).not_to_be_checked()
