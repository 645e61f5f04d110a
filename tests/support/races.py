"""A race on a real server, with racers who each have a browser's cookie of their own."""

import sqlite3
from contextlib import closing

from tests.support.server import wait_until


def bearer(game):
    return {"Authorization": f"Bearer {game['key']}"}


class Race:
    def __init__(self, server, **puzzle):
        self.server = server
        made = server.post("/api/races", json=puzzle)
        assert made.status_code == 201, made.text
        self.id, self.url = made.json()["id"], made.json()["url"]
        self.path = f"/api/races/{self.id}"

    def join(self, on=None):
        """A new racer's game, with their browser's cookies."""
        joined = (on or self.server).post(f"{self.path}/players", json={})
        assert joined.status_code == 201, joined.text
        return joined.json() | {"cookies": joined.cookies}

    def seat(self, connect, on=None):
        """A new racer who has their game open and follows the race, with the game as `.game`."""
        racer = connect(on or self.server)
        racer.game = self.join(on)
        assert racer.join(racer.game)["role"] == "player"
        assert racer.call("watch_race", {"race": self.id})["ok"]
        return racer

    def start(self, game, on=None):
        started = (on or self.server).post(f"{self.path}/start", headers=bearer(game))
        assert started.status_code == 200, started.text
        return started.json()

    def read(self):
        return self.server.get(self.path).json()

    def column(self, field):
        return [player[field] for player in self.read()["players"]]

    def wait_out_the_countdown(self):
        last = max(filter(None, self.column("starts_at")))
        wait_until(lambda: self.read()["now"] >= last, "the start")

    def turn_back(self, ms):
        """Put all that has happened in the race that much further in the past. For SQLite."""
        with closing(sqlite3.connect(self.server.database_file, timeout=10)) as file, file:
            for change in (
                "races SET created_at = created_at - :ms WHERE id = :id",
                "games SET created_at = created_at - :ms, starts_at = starts_at - :ms"
                " WHERE race_id = :id",
                "commands SET at = at - :ms"
                " WHERE game_id IN (SELECT id FROM games WHERE race_id = :id)",
            ):
                file.execute(f"UPDATE {change}", {"ms": ms, "id": self.id})

    def start_at_once(self, game):
        """Start without the wait. Only for a race in which nobody has moved yet."""
        self.start(game)
        self.turn_back(3000)
        self.read()


def hear_race(client, condition):
    """The first `race` event whose players meet the condition, whether it has come or not."""
    return client.wait_for("race", lambda race: condition(race["players"]))
