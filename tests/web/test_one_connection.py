from tests.support.classes import Lesson, Pupil, next_view
from tests.support.races import Race, hear_race


def test_one_connection_follows_a_game_a_race_a_lesson_and_a_wall_at_once(app, connect, new_player):
    lesson, race, player, client = Lesson(app), Race(app), new_player(app), connect(app)
    assert client.join(player.game, with_key=False)["ok"]
    assert client.call("watch_race", {"race": race.id})["ok"]
    assert Pupil(client, lesson, lesson.join("Ada")).ack["ok"]
    lesson.watch(client)

    player.move("AC")
    client.wait_for("state", position="CAA")
    race.join()
    hear_race(client, lambda players: len(players) == 1)
    lesson.steer(paused=True)
    client.wait_for("lesson", paused=True)
    next_view(client, lesson.join("Bo"), lambda view: view["name"] == "Bo")
