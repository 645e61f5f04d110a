"""/api/games: making, reading, sharing and moving games."""

from typing import Annotated

import msgspec
from flask import Blueprint, Response, request, url_for

from hanoi.engine import Puzzle
from hanoi.live import limits
from hanoi.live.games import dailies, views
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json
from hanoi.turns import give_way, in_turns
from hanoi.web.addresses import link_to
from hanoi.web.costly import large_json, turn_in
from hanoi.web.identity import address, browser_hash
from hanoi.web.payloads import Claim, PuzzleChoice, ShortText, json_body, malformed, parse
from hanoi.web.services import services

games_api = Blueprint("games_api", __name__, url_prefix="/api/games")


class _NewGame(PuzzleChoice, kw_only=True):
    daily: ShortText | None = None

    def puzzle(self) -> Puzzle | None:
        if self.daily is None:
            return super().puzzle()
        if self != _NewGame(daily=self.daily):
            raise malformed("Give `daily` alone: the date decides the puzzle.")
        return dailies.puzzle_of(self.daily)


class _Page(msgspec.Struct):
    skip: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 0


@games_api.post("")
def create() -> tuple[Json, int]:
    wanted = json_body(_NewGame)
    puzzle = wanted.puzzle()
    with services().throttle.spending(limits.NEW_GAMES_PER_ADDRESS, address()):
        return created(*services().lobby.create(puzzle, browser_hash(), wanted.daily))


def created(running: RunningGame, key: str) -> tuple[Json, int]:
    url = url_for("pages.game", game_id=running.id, _external=True)
    return {"id": running.id, "key": key, "url": url, "state": running.state}, 201


@games_api.get("")
def mine() -> Json:
    owner, skip = browser_hash(), parse(request.args.to_dict(), _Page, from_text=True).skip
    found = services().lobby.games_of(owner, limits.GAMES_PER_PAGE + 1, skip)
    return {
        "games": found[: limits.GAMES_PER_PAGE],
        "more": len(found) > limits.GAMES_PER_PAGE,
        "best": services().lobby.best_results_of(owner),
    }


@games_api.get("/<game_id>")
def state(game_id: str) -> Json:
    return services().lobby.open(game_id).state


@games_api.delete("/<game_id>")
def delete(game_id: str) -> Json:
    services().lobby.delete(game_id, browser_hash())
    return {"ok": True}


@games_api.get("/<game_id>/rounds")
def rounds(game_id: str) -> Response:
    game = services().lobby.open(game_id).game
    with turn_in(services().histories, game_id):
        return large_json({"rounds": [views.round_record(each) for each in in_turns(game.rounds)]})


@games_api.get("/<game_id>/links")
def links(game_id: str) -> Json:
    rules, start, goal = services().lobby.open(game_id).game.round.puzzle
    watch = link_to(url_for("pages.game", game_id=game_id))
    give_way()  # A QR code takes a turn or more to draw.
    puzzle = link_to(url_for("pages.new_game", rules=rules.name, start=start, goal=goal))
    return {"watch": watch, "puzzle": puzzle}


@games_api.post("/<game_id>/transfer")
def transfer(game_id: str) -> Json:
    key = services().lobby.offer_transfer(game_id, browser_hash())
    return link_to(f"{url_for('pages.game', game_id=game_id)}#key={key}")


@games_api.post("/<game_id>/claim")
def claim(game_id: str) -> Json:
    return services().lobby.claim(game_id, json_body(Claim).key, browser_hash()).state
