"""The pause and the chosen part, and the lesson that they last for."""

import pytest

from tests.support.app import run_until
from tests.support.classes import Lesson, Pupil, refusal

EVERY_COMMAND = [
    ("move", {"from": "A", "to": "C"}),
    ("move_tower", {"from": "A", "to": "C", "disks": 2}),
    ("help", {"kind": "why"}),
    *((name, {}) for name in ("undo", "redo", "restart", "next", "hint")),
]


def steering_of(lesson):
    about = lesson.ask("GET").json()
    return about["paused"], about["part"]


def is_followed(app, game, path="/learn"):
    return 'id="membership"' in app.get(path, cookies=game["cookies"]).text


def test_a_pause_refuses_every_command_in_that_class_alone(app, student):
    lesson = Lesson(app, disks=6)
    ada, outsider = student(lesson), student(Lesson(app))
    ada.play(["AB"])
    assert lesson.steer(paused=True)["paused"] is True
    ada.wait_for("state", paused=True, seq=1)
    for player, seq in [(ada, 1), (student(lesson, "Late"), 0)]:
        for name, fields in EVERY_COMMAND:
            assert player.act(name, **fields)["error"]["code"] == "paused"
        assert (player.state["seq"], player.state["paused"]) == (seq, True)
    assert outsider.move("AC")["ok"]
    lesson.steer(paused=False)
    assert ada.move("AC")["state"]["seq"] == 2


def test_pages_and_walls_hear_the_steering_and_it_outlives_a_restart(app, pupil, connect):
    lesson, teacher = Lesson(app), connect(app)
    ada = pupil(lesson)
    assert ada.ack["lesson"] == {"on": True, "paused": False, "part": None}
    lesson.watch(teacher)
    lesson.steer(part="learn")
    ada.client.wait_for("lesson", paused=False, part="learn")
    lesson.steer(paused=True)
    ada.client.wait_for("lesson", paused=True, part="learn")
    teacher.wait_for("class_update", paused=True, part="learn")
    app.restart()
    assert pupil(lesson, "Late").ack["lesson"] == {"on": True, "paused": True, "part": "learn"}
    lesson.steer(part=None)
    assert steering_of(lesson) == (True, None)


@pytest.mark.parametrize("wrong", [{"part": "check"}, {"part": ""}, {"part": 1}, {"paused": "yes"}])
def test_bad_steering_changes_nothing(app, wrong):
    lesson = Lesson(app)
    answer = lesson.ask("PATCH", json={"paused": True} | wrong, headers=lesson.bearer)
    assert refusal(answer) == (400, "malformed")
    assert next(iter(wrong)) in answer.json()["error"]["message"]
    assert steering_of(lesson) == (False, None)


LESSON_MS = 100


@pytest.fixture
def paused(app, clock, set_limits):
    """A paused lesson that lasts as long as the test's clock stands still."""
    set_limits(LESSON_SECONDS=LESSON_MS / 1000)
    lesson = Lesson(app)
    lesson.steer(paused=True, part="write")
    return lesson


def test_an_open_wall_keeps_its_lesson_on_while_another_runs_out(app, paused, clock, connect):
    def ends_at():
        return app.flask.extensions["hanoi"].classrooms.find(paused.code).lesson_ends_at

    game, unwatched = paused.join("Ada"), Lesson(app)
    unwatched.steer(part="play")
    paused.watch(connect(app))
    first_end = ends_at()
    clock.advance(LESSON_MS - 1)
    run_until(lambda: ends_at() > first_end)
    clock.advance(1)
    assert (steering_of(paused), steering_of(unwatched)) == ((True, "write"), (False, None))
    assert is_followed(app, game)


def test_a_lesson_runs_out_once_its_wall_has_closed(app, paused, clock, connect, pupil):
    teacher, ada = connect(app), pupil(paused)
    paused.watch(teacher)
    teacher.close()

    def has_run_out():
        clock.advance(LESSON_MS // 100)  # Too little to outrun a wall that is still extending it.
        return ada.client.heard("lesson")

    ada.client.read_until(has_run_out, "the end of the lesson")
    assert ada.client.heard("lesson") == [{"on": False, "paused": False, "part": None}]


def test_when_a_lesson_runs_out_its_pause_is_lifted(app, paused, clock, connect, pupil):
    ada, player = pupil(paused), connect(app)
    assert player.join(ada.game)["state"]["paused"]
    clock.advance(LESSON_MS)
    ada.client.wait_for("lesson", on=False, paused=False, part=None)
    player.wait_for("state", paused=False)
    assert player.move("AC")["ok"]


def test_after_a_lesson_a_student_is_not_followed_and_no_work_is_kept(app, paused, clock, pupil):
    ada = pupil(paused)
    clock.advance(LESSON_MS)
    assert not is_followed(app, ada.game)
    assert ada.report("predict", right=True)["error"]["code"] == "no_lesson"
    assert paused.results()[0]["predict_asked"] == "0"


def test_steering_that_has_lapsed_does_not_come_back(app, paused, clock, connect, pupil):
    ada = pupil(paused)
    clock.advance(LESSON_MS)
    ada.client.wait_for("lesson", on=False)
    ack = paused.watch(connect(app))
    assert (ack["paused"], ack["part"]) == (False, None)
    ada.client.wait_for("lesson", on=True, paused=False, part=None)


def test_a_browser_follows_the_class_that_it_joined_last_and_no_earlier_one(app, connect):
    first, second = Lesson(app, title="First"), Lesson(app, title="Second")
    ada = first.join("Ada")
    cookies = ada["cookies"]
    page = connect(app, cookie=f"hanoi_browser={cookies['hanoi_browser']}")
    attending = {"code": first.code, "game": ada["id"], "part": "learn"}
    assert page.call("attend", attending)["ok"]

    def classes_shown():
        paths = ["/learn", "/learn/idea", "/write", "/check", "/play", f"/g/{ada['id']}"]
        pages = [app.get(path, cookies=cookies).text for path in paths]
        return {title for title in ("First", "Second") for page in pages if f">{title}<" in page}

    assert classes_shown() == {"First"}
    second.join("Bo", cookies=cookies)
    page.wait_for("lesson_over", reason="left")
    assert classes_shown() == {"Second"}
    assert page.call("attend", attending)["error"]["reason"] == "in_another_class"
    second.ask("POST", "/leave", cookies=cookies)
    assert not is_followed(app, ada)
    assert first.ask("POST", "/continue", cookies=cookies).json() == {"id": ada["id"]}
    assert classes_shown() == {"First"}


def test_pages_hear_why_their_lesson_is_over(app, pupil):
    lesson = Lesson(app)
    ada, bo = pupil(lesson), pupil(lesson, "Bo")
    lesson.order("DELETE", f"/players/{ada.game['id']}")
    ada.client.wait_for("lesson_over", reason="removed")
    assert ada.turn_to("write")["error"]["reason"] == "no_such_student"
    lesson.order("DELETE")
    bo.client.wait_for("lesson_over", reason="deleted")
    assert bo.turn_to("write")["error"]["reason"] == "no_such_class"


def test_asking_after_a_deleted_class_is_not_guessing(app):
    lesson = Lesson(app)
    lesson.order("DELETE")
    assert {lesson.ask("GET").status_code for _ in range(70)} == {404}


def test_a_guesser_keeps_no_student_out_of_the_lesson(app, connect):
    lesson = Lesson(app)
    ada = lesson.join("Ada")
    app.restart()  # The server forgets which codes this address has used.
    run_until(lambda: app.get("/api/classes/333333").status_code == 429)
    assert Pupil(connect(app), lesson, ada).ack["ok"]
    guess = Pupil(connect(app), lesson, ada | {"key": None}).ack
    assert guess["error"]["reason"] == "too_many_guesses"
