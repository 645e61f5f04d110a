"""A student has one game in a class, so they must be able to play on when it is full."""

from tests.support.classes import Lesson


def fill(player, disks):
    """Move a tower to and fro, and then one disk, until the game takes nothing more."""
    for name, size in [("move_tower", {"disks": disks}), ("move", {})]:
        ack = {"ok": True}
        while ack["ok"]:
            source = player.state["position"][0]
            ack = player.act(name, **{"from": source, "to": "B" if source == "A" else "A"}, **size)
    return ack["error"]


def test_a_student_plays_on_in_a_full_game_and_keeps_their_results(app, student, connect):
    lesson = Lesson(app, disks=9)
    player = student(lesson)
    assert player.act("play_on")["error"]["reason"] == "not_full"
    player.act("hint")
    player.act("move_tower", **{"from": "A", "to": "B", "disks": 8})
    player.move("AC")
    player.act("move_tower", **{"from": "B", "to": "C", "disks": 8})
    player.act("restart")
    assert fill(player, 8)["details"] == {"limit": 50_000, "can_play_on": True}
    assert player.act("restart")["error"]["reason"] == "game_too_long"
    (before,) = lesson.results()

    state = player.act("play_on")["state"]
    assert (state["position"], state["steps"], state["can_undo"]) == ("A" * 9, 0, False)
    assert state["marks"]["solved"] == [9]
    state = player.move("AC")["state"]

    assert connect(app.restart()).join(player.game)["state"] == state
    (after,) = lesson.results()
    assert int(after["total_steps"]) == int(before["total_steps"]) + 1
    changed = {heading for heading in before if before[heading] != after[heading]}
    assert changed <= {"steps", "total_steps", "last_active_utc"}


def test_playing_on_never_lets_a_log_grow_past_the_limit(app, student, set_limits):
    set_limits(COMMANDS_PER_GAME=600)
    player = student(Lesson(app, disks=9))
    while fill(player, 8)["details"]["can_play_on"]:
        assert player.act("play_on")["ok"]
    assert 300 <= player.state["seq"] <= 600
    assert not player.act("play_on")["ok"]
