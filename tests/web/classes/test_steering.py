"""The pause and the chosen part, and the lesson that they last for."""

import pytest

from tests.support.classes import Lesson, Pupil, refusal
from tests.support.server import wait_until, with_limits

EVERY_COMMAND = [
    ("move", {"from": "A", "to": "C"}),
    ("move_tower", {"from": "A", "to": "C", "disks": 2}),
    ("help", {"kind": "why"}),
    *((name, {}) for name in ("undo", "redo", "restart", "next", "hint")),
]


def steering_of(lesson):
    about = lesson.ask("GET").json()
    return about["paused"], about["part"]


def is_followed(server, game, path="/learn"):
    return 'id="seat"' in server.get(path, cookies=game["cookies"]).text


def test_a_pause_refuses_every_command_in_that_class_alone(server, student):
    lesson = Lesson(server, disks=6)
    ada, outsider = student(lesson), student(Lesson(server))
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


def test_pages_and_walls_hear_the_steering_and_it_outlives_a_restart(own_server, pupil, connect):
    lesson, teacher = Lesson(own_server), connect(own_server)
    ada = pupil(lesson)
    assert ada.ack["lesson"] == {"on": True, "paused": False, "part": None}
    lesson.watch(teacher)
    lesson.steer(part="learn")
    ada.client.wait_for("lesson", paused=False, part="learn")
    lesson.steer(paused=True)
    ada.client.wait_for("lesson", paused=True, part="learn")
    teacher.wait_for("class_update", paused=True, part="learn")
    own_server.kill()
    own_server.start()
    assert pupil(lesson, "Late").ack["lesson"] == {"on": True, "paused": True, "part": "learn"}
    lesson.steer(part=None)
    assert steering_of(lesson) == (True, None)


@pytest.mark.parametrize("wrong", [{"part": "check"}, {"part": ""}, {"part": 1}, {"paused": "yes"}])
def test_bad_steering_changes_nothing(server, wrong):
    lesson = Lesson(server)
    answer = lesson.ask("PATCH", json={"paused": True} | wrong, headers=lesson.bearer)
    assert refusal(answer) == (400, "malformed")
    assert next(iter(wrong)) in answer.json()["error"]["message"]
    assert steering_of(lesson) == (False, None)


def test_steering_lapses_without_the_teacher_and_does_not_come_back(tmp_path, connect):
    with with_limits(tmp_path, LESSON_SECONDS=3) as server:
        lesson, teacher, player = Lesson(server), connect(server), connect(server)
        game = lesson.join("Ada")
        player.join(game)
        ada = Pupil(connect(server), lesson, game)
        lesson.watch(teacher)
        lesson.steer(paused=True, part="write")

        # An open wall keeps its lesson on, while one that was steered later runs out.
        unwatched = Lesson(server)
        unwatched.steer(part="play")
        wait_until(lambda: steering_of(unwatched) == (False, None))
        assert steering_of(lesson) == (True, "write")
        assert is_followed(server, game)

        ada.client.wait_for("lesson", paused=True)
        ada.client.events.clear()
        teacher.close()
        ada.client.wait_for("lesson", on=False, paused=False, part=None)
        player.wait_for("state", paused=False)
        assert player.move("AC")["ok"]
        assert not is_followed(server, game)
        assert ada.report("predict", right=True)["error"]["code"] == "no_lesson"
        assert lesson.results()[0]["predict_asked"] == "0"

        ack = lesson.watch(connect(server))
        assert (ack["paused"], ack["part"]) == (False, None)
        ada.client.wait_for("lesson", on=True, paused=False, part=None)


def test_a_browser_follows_the_class_that_it_joined_last_and_no_earlier_one(server, connect):
    first, second = Lesson(server, title="First"), Lesson(server, title="Second")
    ada = first.join("Ada")
    cookies = ada["cookies"]
    page = connect(server, cookie=f"hanoi_browser={cookies['hanoi_browser']}")
    attending = {"code": first.code, "game": ada["id"], "part": "learn"}
    assert page.call("attend", attending)["ok"]

    def classes_shown():
        paths = ["/learn", "/learn/idea", "/write", "/check", "/play", f"/g/{ada['id']}"]
        pages = [server.get(path, cookies=cookies).text for path in paths]
        return {title for title in ("First", "Second") for page in pages if f">{title}<" in page}

    assert classes_shown() == {"First"}
    second.join("Bo", cookies=cookies)
    page.wait_for("lesson_over", reason="left")
    assert classes_shown() == {"Second"}
    assert page.call("attend", attending)["error"]["reason"] == "in_another_class"
    second.ask("POST", "/leave", cookies=cookies)
    assert not is_followed(server, ada)
    assert first.ask("POST", "/continue", cookies=cookies).json() == {"id": ada["id"]}
    assert classes_shown() == {"First"}


def test_pages_hear_why_their_lesson_is_over(server, pupil):
    lesson = Lesson(server)
    ada, bo = pupil(lesson), pupil(lesson, "Bo")
    lesson.order("DELETE", f"/players/{ada.game['id']}")
    ada.client.wait_for("lesson_over", reason="removed")
    assert ada.turn_to("write")["error"]["reason"] == "no_such_student"
    lesson.order("DELETE")
    bo.client.wait_for("lesson_over", reason="deleted")
    assert bo.turn_to("write")["error"]["reason"] == "no_such_class"


def test_asking_after_a_deleted_class_is_not_guessing(own_server):
    lesson = Lesson(own_server)
    lesson.order("DELETE")
    assert {lesson.ask("GET").status_code for _ in range(70)} == {404}


def test_a_guesser_keeps_no_student_out_of_the_lesson(own_server, connect):
    lesson = Lesson(own_server)
    ada = lesson.join("Ada")
    own_server.kill()  # The server forgets which codes this address has used.
    own_server.start()
    wait_until(lambda: own_server.get("/api/classes/333333").status_code == 429)
    assert Pupil(connect(own_server), lesson, ada).ack["ok"]
    guess = Pupil(connect(own_server), lesson, ada | {"key": None}).ack
    assert guess["error"]["reason"] == "too_many_guesses"
