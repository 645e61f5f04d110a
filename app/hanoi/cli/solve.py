import sys

import click

from hanoi.cli.trace import print_trace
from hanoi.engine import Puzzle, distance, position_after
from hanoi.engine.rules import RULE_SETS
from hanoi.engine.solver import solution_in_runs
from hanoi.locales import languages


@click.command()
@click.argument("disks", metavar="[N]", type=int, required=False)
@click.option("--rules", type=click.Choice(list(RULE_SETS)), default="classic", show_default=True)
@click.option("--start", metavar="POS", help="One peg letter per disk, smallest first, as in CCA.")
@click.option("--goal", metavar="POS", help="Default: a tower on the last peg.")
@click.option("--trace", is_flag=True, help="Print the calls and moves of the recursion.")
@click.option("--count", is_flag=True, help="Print only the fewest moves.")
@click.option("--after", type=int, metavar="K", help="Print only the position after K moves.")
@click.option(
    "--language",
    type=click.Choice(list(languages())),
    help="Of the trace's total line. Default: the locale's, else en.",
)
def solve(
    disks: int | None,
    rules: str,
    start: str | None,
    goal: str | None,
    trace: bool,
    count: bool,
    after: int | None,
    language: str | None,
) -> None:
    """Print a shortest solution for N disks, one move a line."""
    if trace + count + (after is not None) > 1:
        raise click.UsageError("Give only one of --trace, --count and --after.")
    if language and not trace:
        raise click.UsageError("--language goes only with --trace.")
    puzzle = Puzzle.of(
        disks, rules=rules, start=start and start.upper(), goal=goal and goal.upper()
    )
    if trace:
        print_trace(puzzle, language)
    elif count:
        print(distance(puzzle))
    elif after is not None:
        print(position_after(puzzle, after))
    else:
        lines = {move: f"{move[0]} -> {move[1]}\n" for move in puzzle.rules.pairs}
        for run in solution_in_runs(puzzle):
            sys.stdout.write("".join([lines[move] for move in run]))
