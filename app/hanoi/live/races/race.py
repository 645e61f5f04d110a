"""A race as it stands, and the JSON that clients get for it."""

from typing import NamedTuple

from hanoi.engine.game import Round
from hanoi.live import limits
from hanoi.live.connection import Json
from hanoi.live.games.running import RunningGame
from hanoi.store.database import now
from hanoi.store.races import RaceRecord


class Race(NamedTuple):
    record: RaceRecord
    # In order of joining.
    games: list[RunningGame]

    def racer(self, browser_hash: str | None, key_hash: str | None = None) -> RunningGame | None:
        """The game that this key opens, or else the one that this browser owns."""
        by_key = [each for each in self.games if each.record.key_hash == key_hash]
        owned = [each for each in self.games if each.record.owner_hash == browser_hash]
        return next(iter(by_key + owned), None)

    def view(self) -> Json:
        """`now` lets a client tell the time by the server's clock, whatever its own says."""
        players = [_player(running) for running in self.games if not running.is_gone]
        finishers = [player for player in players if player["time_ms"] is not None]
        finishers.sort(key=lambda player: (player["time_ms"], player["steps"]))
        for place, player in enumerate(finishers, 1):
            player["place"] = place
        puzzle = self.record.puzzle
        return {
            "id": self.record.id,
            "now": now(),
            "rules": puzzle.rules.name,
            "pegs": puzzle.rules.pegs,
            "start": puzzle.start,
            "goal": puzzle.goal,
            "minimum": Round(puzzle, puzzle.start).minimum,
            "room": limits.RACERS_PER_RACE - len(players),
            "rematch": self.record.rematch_id,
            "players": players,
        }


def moment(played: Round, seq: int, ms: int) -> Json:
    """Where a racer stood after a command, `ms` after their own start."""
    return {
        "seq": seq,
        "ms": ms,
        "position": played.position,
        "steps": played.steps,
        "remaining": played.remaining,
    }


def _player(running: RunningGame) -> Json:
    """A run ends at the first solve. Whatever is played after that changes nothing here."""
    record = running.record
    game, at = running.first_solve or (running.game, running.played_at)
    ms = at - record.starts_at if record.starts_at and game.seq else 0
    return {
        "number": record.racer_number,
        "game": running.id,
        "connected": running.audience.everywhere.players > 0,
        "starts_at": record.starts_at,
        **moment(game.round, game.seq, ms),
        "time_ms": ms if running.first_solve else None,
        "place": None,
    }
