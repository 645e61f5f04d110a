"""A race, with racers who each have a browser's cookie of their own."""

import sqlite3
from contextlib import closing

from tests.support.server import wait_until


def bearer(game):
    return {"Authorization": f"Bearer {game['key']}"}


class Race:
    def __init__(self, server, race_id=None, **puzzle):
        """A new race, or the one with this id."""
        self.server = server
        self.id = race_id or server.post("/api/races", json=puzzle).json()["id"]
        self.url, self.path = f"{server.url}/r/{self.id}", f"/api/races/{self.id}"

    def join(self, on=None):
        """A new racer's game, with their browser's cookies."""
        joined = (on or self.server).post(f"{self.path}/players", json={})
        assert joined.status_code == 201, joined.text
        return joined.json() | {"cookies": joined.cookies}

    def enter(self, connect, on=None):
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

    def turn_back(self, ms, *only):
        """Put the race, or only these of its games, that much further in the past. For SQLite.

        A running server notices the new starts, but not the new times of moves that it has seen.
        """
        games = only or self.column("game")
        with closing(sqlite3.connect(self.server.database_file, timeout=10)) as file, file:
            file.execute("UPDATE races SET created_at = created_at - ? WHERE id = ?", (ms, self.id))
            for game in games:
                for change in (
                    "games SET created_at = created_at - :ms, starts_at = starts_at - :ms WHERE id",
                    "commands SET at = at - :ms WHERE game_id",
                ):
                    file.execute(f"UPDATE {change} = :game", {"ms": ms, "game": game})

    def start_at_once(self, game):
        """Start without the wait. Only for a race in which nobody has moved yet."""
        self.start(game)
        self.turn_back(3000)
        self.read()


def hear_race(client, condition):
    """The first `race` event whose players meet the condition, whether it has come or not."""
    return client.wait_for("race", lambda race: condition(race["players"]))
