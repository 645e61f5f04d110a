"""The JSON that clients get for the engine's objects."""

from hanoi.engine import coach, solution, towers
from hanoi.engine.board import stacks
from hanoi.engine.game import Game, Round
from hanoi.engine.stack import from_bottom, top_few
from hanoi.live import limits
from hanoi.live.connection import Json
from hanoi.scheduler import yielding


def state(
    game_id: str | None,
    game: Game,
    *,
    allows_help: bool = True,
    is_paused: bool = False,
    daily: str | None = None,
) -> Json:
    current, given_up = game.round, game.given_up
    rules, start, goal = current.puzzle
    return {
        "id": game_id,
        "seq": game.seq,
        "rules": rules.name,
        "disks": len(start),
        "pegs": stacks(current.position, rules.pegs),
        "goal": goal,
        "steps": current.steps,
        "minimum": current.minimum,
        "remaining": current.remaining,
        "status": game.status,
        "start": start,
        "position": current.position,
        "pairs": rules.pairs,
        "campaign": game.is_campaign,
        "daily": daily,
        "undos": current.undos,
        "helps": current.helps,
        "perfect": current.perfect,
        "lift": game.lift,
        "by_hand": current.by_hand,
        "tower_moves": current.tower_moves,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "can_next": game.can_next,
        "hints": allows_help,
        "paused": is_paused,
        "marks": game.marks._asdict(),
        "done": top_few(current.done, limits.MOVES_IN_A_STATE),
        "undone": top_few(current.undone, limits.MOVES_IN_A_STATE),
        "given_up": given_up and _round_to_return_to(given_up),
    }


def _round_to_return_to(played: Round) -> Json:
    """With `done` and `undone`, this lets a page show an undo before the server has answered."""
    return {
        "position": played.position,
        "steps": played.steps,
        "tower_moves": played.tower_moves,
        "undos": played.undos,
        "helps": played.helps,
        "done": top_few(played.done, limits.MOVES_IN_A_STATE),
        "undone": top_few(played.undone, limits.MOVES_IN_A_STATE),
    }


def finish(game: Game) -> tuple[str, Json]:
    """The event for a round that has just been solved."""
    disks = game.round.puzzle.disks
    score = {"disks": disks, "steps": game.round.steps, "minimum": game.round.minimum}
    return (
        ("won", score) if game.status == "won" else ("level_up", score | {"next_disks": disks + 1})
    )


def round_record(played: Round) -> Json:
    rules, start, goal = played.puzzle
    return {
        "rules": rules.name,
        "start": start,
        "goal": goal,
        "minimum": played.minimum,
        "moves": played.moves,
        "solved": played.solved,
        "undos": played.undos,
        "helps": played.helps,
        "perfect": played.perfect,
        "by_hand": played.by_hand,
        "towers": [] if played.by_hand else _tower_moves_in(played),
    }


def _tower_moves_in(played: Round) -> list[Json]:
    """Each with the step at which it begins."""
    found, step = [], 1
    for move in yielding(from_bottom(played.done)):
        if towers.disks_moved(move) > 1:
            found.append({"step": step, **_tower_move(move)})
        step += towers.steps_of(move)
    return found


def _tower_move(move: str) -> Json:
    return {"from": move[0], "to": move[1], "disks": towers.disks_moved(move)}


def hint(game: Game) -> Json:
    move, disk, remaining, reason = coach.hint(game.round.rest)
    tower = towers.best_tower_move(game.round.rest, game.lift)
    return {
        "from": move[0],
        "to": move[1],
        "disk": disk,
        "remaining": remaining,
        "reason": reason and reason._asdict(),
        "tower": tower and _tower_move(tower),
    }


def review(played: Round, *, with_better_moves: bool) -> Json:
    record = round_record(played)
    distances, wasted = [played.minimum], []
    verdicts = yielding(coach.review(played.puzzle, record["moves"]))
    for step, (_, remaining, cost, better) in enumerate(verdicts, 1):
        distances.append(remaining)
        if cost:
            shown = better if with_better_moves else None
            wasted.append({"step": step, "cost": cost, "better": shown})
    shortest = list(solution(played.puzzle)) if with_better_moves else None
    return record | {"distances": distances, "shortest": shortest, "wasted": wasted}
