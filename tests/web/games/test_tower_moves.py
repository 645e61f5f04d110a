"""Tower moves over the protocol, in the store and in a class."""

import sqlite3
from contextlib import closing

from tests.support.app import App
from tests.support.classes import Lesson, next_view
from tests.support.server import wait_until

THREE_GESTURES = ["AB5", "AC", "BC5"]


def test_a_tower_move_is_one_command_that_everyone_sees(app, new_player, watch):
    player = new_player(app, disks=6)
    watcher = watch(app, player.game)
    assert player.act("hint")["hint"]["tower"] == {"from": "A", "to": "B", "disks": 5}
    state = player.move("AB5")["state"]
    expected = {"seq": 2, "steps": 31, "position": "BBBBBA", "lift": 5, "by_hand": False}
    assert state.items() >= expected.items()
    assert watcher.wait_for("state", seq=2) == state
    for move, code in [
        ("BC1", "bad_request"),
        ("AC2", "not_a_tower"),
        ("BC6", "forbidden_by_rules"),
    ]:
        assert player.move(move)["error"]["code"] == code
    player.play(THREE_GESTURES[1:])
    assert watcher.wait_for("won") == {"disks": 6, "steps": 63, "minimum": 63}
    review = app.get(f"/api/games/{state['id']}/rounds/0/review").json()
    assert (review["moves"], review["wasted"]) == (review["shortest"], [])
    assert review["towers"] == [
        {"step": 1, "from": "A", "to": "B", "disks": 5},
        {"step": 33, "from": "B", "to": "C", "disks": 5},
    ]


def test_it_outlives_a_restart_and_my_games_knows_what_was_by_hand(tmp_path, database_url):
    with App(tmp_path, database=database_url) as app:
        made = app.post("/api/games", json={"disks": 6})

        def best():
            [row] = app.get("/api/games", cookies=made.cookies).json()["best"]
            return row["steps"], row["perfect"], row["by_hand"]

        player = app.connect()
        player.join(made.json())
        state = player.play(THREE_GESTURES)[-1]["state"]
        app.restart()
        assert (app.state(state["id"]), best()) == (state, (63, True, False))
        player = app.connect()
        player.join(made.json())
        player.act("restart")
        player.move("AC")
        player.solve()
        assert best() == (63, True, True)


def test_its_steps_count_towards_the_limit_of_a_game(app, new_player):
    player = new_player(app, disks=10)
    player.play(["AB9", "BA9"] * 48 + ["AB9"])  # 49,567 of the 50,000.
    assert player.move("BA9")["error"]["code"] == "too_large"
    assert player.act("undo")["ok"]
    assert player.act("redo")["error"]["code"] == "too_large"
    assert player.move("AB8")["ok"]


def test_a_game_with_only_a_tower_move_is_not_cleared_as_unplayed(own_server, new_player):
    played, unplayed = new_player(own_server, disks=6), new_player(own_server, disks=6)
    played.move("AB5")
    own_server.kill()
    with closing(sqlite3.connect(own_server.database_file)) as connection, connection:
        connection.execute("UPDATE games SET created_at = 0")
    own_server.start()
    wait_until(lambda: "error" in own_server.state(unplayed.game["id"]))
    assert own_server.state(played.game["id"])["steps"] == 31


def test_the_wall_and_the_results_follow_it(app, connect):
    lesson, student, teacher = Lesson(app, disks=6), connect(app), connect(app)
    game = lesson.join("Ada")
    student.join(game)
    student.move("AB5")
    [view] = lesson.watch(teacher)["players"]
    assert (view["remaining"], view["stuck"], view["state"]["done"]) == (32, False, ["AB5"])
    student.play(THREE_GESTURES[1:])
    assert next_view(teacher, game, lambda view: view["solved"])["remaining"] == 0
    [row] = lesson.results()
    assert (row["total_steps"], row["perfect_levels"], row["by_hand_levels"]) == ("63", "1", "0")
