"""A report in English and as JSON, as the command and the API give it.

The sentences are the page's, from static/locales/en/check.json. Where the page has a button for an
option, the command names its flag.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hanoi.checker.options import Options
from hanoi.checker.report.findings import Report
from hanoi.checker.report.notes import Remark
from hanoi.engine import distance
from hanoi.engine.board import is_tower
from hanoi.locales import ENGLISH, form_of, phrases

_RANGES_SHOWN = 12
_STRAIGHT_QUOTES = str.maketrans("“”’", '""\'')
# The findings that a pattern can settle.
_IN_DOUBT = ("no_moves", "mixed_wording", "unclear_moves", "stray_moves", "two_answers")


def sentence(remark: Remark) -> str:
    details = remark.details
    text = _phrase(f"check.says.{remark.code}", rules=details.get("value"), **details)
    return f"{text} Pass --{details['option']} {details['value']}." if "option" in details else text


def _phrase(key: str, /, **blanks: Any) -> str:
    form = form_of(ENGLISH, phrases(ENGLISH, ("check",))[key], blanks.get("count"))
    return form.translate(_STRAIGHT_QUOTES).format_map(blanks)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def finding(report: Report) -> str:
    text = _faulty_text(report)
    return f'Line {report.line}, "{text}": ' * (report.line is not None) + sentence(report.finding)


def remarks(report: Report) -> Iterator[str]:
    for index, slip in enumerate(report.slips):
        yield _phrase("check.slip.or" if index else "check.slip") + _phrase(f"check.slip.{slip}")
    yield from map(sentence, report.notes)


def how_it_was_read(report: Report, options: Options) -> Iterator[str]:
    if report.finding.code in _IN_DOUBT:
        yield "To say which lines are moves, pass --pattern, as in 'disk {disk}: {from} to {to}'."
    if report.puzzle is None:
        return
    rules, start, goal = report.puzzle
    ends = [f"peg {report.pegs[each[0]]}" if is_tower(each) else each for each in (start, goal)]
    size = _counted(len(start), "disk")
    yield f"Read as {size} from {ends[0]} to {ends[1]}, {rules.name} rules."
    if any(peg != name for peg, name in report.pegs.items()):
        yield f"Pegs: {', '.join(f'{peg} is {name}' for peg, name in report.pegs.items())}."
    if report.pattern:
        yield f"Pattern: {report.pattern}"
    if not options.disks and report.verdict in ("optimal", "solved"):
        yield "The size is inferred. To mark an assignment, pass --disks."
    if count := report.listing.skipped_count:
        yield f"Skipped {_counted(count, 'line')}: {_ranges(report.listing.skipped)}."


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
        "other_slips": report.slips[1:],
        "questions": report.questions,
        "pattern": report.pattern,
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
