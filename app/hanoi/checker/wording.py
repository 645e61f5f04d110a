"""A report in English and as JSON, as the command and the API give it.

The sentences are the page's, from static/locales/en/check.json, except where a terminal needs
other words: to name an option, to speak of a file, or to keep a report on one line.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hanoi.checker.options import Options
from hanoi.checker.remarks import Remark
from hanoi.checker.report import Report
from hanoi.engine import distance
from hanoi.engine.board import is_tower
from hanoi.locales import ENGLISH, form_of, phrases

_RANGES_SHOWN = 12
_STRAIGHT_QUOTES = str.maketrans("“”’", '""\'')
# {moves:move} gives "1 move" or "2 moves".
TERMINAL_SENTENCES = {
    # Findings
    "unfinished": "After {moves:legal move} the goal is still {count:move} away.",
    "unfinished_far": "After {moves:legal move}, {count:disk} have yet to reach their place.",
    "empty_peg": "Peg {source} is empty.",
    "moves_missing": "Moves are missing here. Check the whole output, from its first line.",
    "empty": "The text is empty.",
    "source_code": "This looks like a program. Run it, and check what it prints.",
    "too_large": "The input is longer than {megabytes} MB. Does the recursion ever stop?",
    "cannot_open": "The file cannot be read: {problem}.",
    # Notes
    "crashed": "Line {line} reports a crash, so the program may have stopped early.",
    "target_first": "Each move is read as naming its target first; --order from-to overrides that.",
    "other_order": "With each move read the other way it is {verdict}: pass --order {value}.",
    "other_size": "With another number of disks it is {verdict}: pass --disks {value}.",
    "other_rules": "Under other rules it is {verdict}: pass --rules {value}.",
    "size_differs": "Line {line} speaks of {number:disk}, not {count}. --disks settles it.",
    "middle_peg": "The tower ends on the middle peg, {peg}. --goal {value} requires the last.",
    "numbering": "The text calls the smallest disk {label}.",
    # Slips
    "first_call": "the first call has target and spare swapped: it must move to the spare",
    "second_call": "the second call has target and spare swapped: it must move to the target",
    "second_call_source": "the second call starts from the source: it must start from the spare",
    "both_calls": "both calls have target and spare swapped",
    "calls_exchanged": "the two calls are in the wrong order",
    "move_first": "the move is printed before both calls: it belongs between them",
    "move_last": "the move is printed after both calls: it belongs between them",
    "move_to_spare": "the move between the calls goes to the spare: it must go to the target",
    "no_second_call": "the second call is missing, so the smaller disks never follow",
    "no_middle_move": "the move between the calls is missing, so only the smallest disk moves",
}


class _Blank:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, noun: str) -> str:
        return f"{self._value} {noun}{'s' * (self._value != 1)}" if noun else str(self._value)


def sentence(remark: Remark) -> str:
    if own := TERMINAL_SENTENCES.get(remark.code):
        return own.format_map({name: _Blank(value) for name, value in remark.details.items()})
    return _page_sentence(f"check.says.{remark.code}", **remark.details)


def _page_sentence(key: str, /, **blanks: Any) -> str:
    form = form_of(ENGLISH, phrases(ENGLISH, ("check",))[key], blanks.get("count"))
    return form.translate(_STRAIGHT_QUOTES).format_map(blanks)


def finding(report: Report) -> str:
    text = _faulty_text(report)
    return f'Line {report.line}, "{text}": ' * (report.line is not None) + sentence(report.finding)


def remarks(report: Report) -> Iterator[str]:
    if report.slip:
        slip = TERMINAL_SENTENCES.get(report.slip) or _page_sentence(f"check.slip.{report.slip}")
        yield f"The moves match a classic slip: {slip.removesuffix('.')}."
    yield from map(sentence, report.notes)


def how_it_was_read(report: Report, options: Options) -> Iterator[str]:
    if report.puzzle is None:
        return
    rules, start, goal = report.puzzle
    ends = [f"peg {report.pegs[each[0]]}" if is_tower(each) else each for each in (start, goal)]
    yield f"Read as {_Blank(len(start)):disk} from {ends[0]} to {ends[1]}, {rules.name} rules."
    if any(peg != name for peg, name in report.pegs.items()):
        yield f"Pegs: {', '.join(f'{peg} is {name}' for peg, name in report.pegs.items())}."
    if not options.disks and report.verdict in ("optimal", "solved"):
        yield "The size is inferred. To mark an assignment, pass --disks."
    if count := report.listing.skipped_count:
        yield f"Skipped {_Blank(count):line}: {_ranges(report.listing.skipped)}."


def as_json(report: Report) -> dict[str, Any]:
    puzzle = report.puzzle
    return {
        "verdict": report.verdict,
        "disks": puzzle and puzzle.disks,
        "moves": report.moves,
        "minimum": puzzle and distance(puzzle),
        "start": puzzle and puzzle.start,
        "goal": puzzle and puzzle.goal,
        "line": report.line,
        "message": " ".join([finding(report), *remarks(report)]),
        "rules": puzzle and puzzle.rules.name,
        "text": _faulty_text(report),
        "finding": report.finding._asdict(),
        "size_guessed": report.is_size_guessed,
        "slip": report.slip,
        "notes": [note._asdict() for note in report.notes],
        "pegs": report.pegs,
        "skipped": report.listing.skipped,
        "skipped_count": report.listing.skipped_count,
    }


def _faulty_text(report: Report) -> str | None:
    return next((row.text.strip() for row in report.listing.rows if row.mark == "fault"), None)


def _ranges(lines: list[int]) -> str:
    stretches = groupby(enumerate(lines), key=lambda each: each[1] - each[0])
    runs = [[line for _, line in stretch] for _, stretch in stretches]
    shown = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(shown[:_RANGES_SHOWN]) + " and more" * (len(shown) > _RANGES_SHOWN)
