"""The format that the person gives, and the one that a report gives back."""

import pytest
from hypothesis import given, settings

from hanoi.checker.report.wording import as_json
from hanoi.engine import Refusal
from tests.checker.outputs import ENGLISH, STYLES, Style, checked, slipped, solve, with_disks
from tests.checker.test_properties import solutions, styles

MOVES = [source + target for _, source, target in solve(3)]
# No one pattern fits these: they have several wordings, or a peg's name is no one word.
WITHOUT_A_PATTERN = {
    "base case apart",
    "base case as an arrow",
    "base case with a full stop",
    "russian cases",
    "uneven names",
    "chatty",
    "no line ends",
    "arrows with no line ends",
}


@pytest.mark.parametrize(
    ("style", "pattern"),
    [
        (Style(ENGLISH), "disk {disk} from {from} to {to}"),
        (Style("{i}) PUT  {d:3d} on {t} (was {s})"), "put {disk} on {to} (was {from})"),
        (Style("Take **{s}** to `{t}`"), "Take {from} to {to}"),
        (Style("{s} -> {t}", "oak,elm,ash"), "{from}->{to}"),
        (Style("{i:4d} {s} {t}", "1,2,3"), "{_} {from} {to}"),
        (Style("{s} {t} {d}", "1,2,3", head="3 1 2 0\n"), "\n{from} {to} {disk}\n"),
        (Style("{s} {t}", "1,2,3", foot="\nAll done"), "{from} {to}"),
        (Style("{s}{t}", between=" "), "{from}{to}"),
        (Style("from{s}to{t}"), "from{from}to{to}"),
        (Style("从{s}柱到{t}柱", "左,中,右"), "从{from}柱到{to}柱"),
        (Style("lift {s}\ndrop {t}"), "lift {from}\ndrop {to}"),
        (Style('{{"a": {s}, "b": {t}}}', "0,1,2", between=","), '{"a": {from}, "b": {to}}'),
        (Style("(.*)[{s}+\\{t}$"), "(.*)[{from}+\\{to}$"),
        (Style("2026 {s} {t}", foot="\n2027 A B"), "2026 {from} {to}"),
    ],
)
def test_a_pattern_is_literal_text_with_blanks(style, pattern):
    report = checked(style.print(solve(3), 3), pattern=pattern)
    assert (report.verdict, report.listing.moves, report.pattern) == ("optimal", MOVES, pattern)


def test_every_match_is_a_move_and_nothing_else_is():
    lines = Style("go {s} to {t}").pieces(solve(3), 3)
    text = "\n".join([*lines[:2], "C -> A", *lines[2:]])
    assert checked(text, pattern="go {from} to {to}").listing.skipped == [3]
    report = checked("We could go B to C first.\n" + text, pattern="go {from} to {to}")
    assert (report.verdict, report.line) == ("illegal", 1)
    report = checked(text + "\ngo home to bed", pattern="go {from} to {to}")
    assert (report.finding.code, report.line) == ("unknown_peg", 9)


def test_a_pattern_that_matches_nothing_says_so():
    answer = as_json(checked("A -> C", pattern="{from} to {to}"))
    assert (answer["finding"]["code"], answer["pattern"]) == ("no_match", "{from} to {to}")


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("", "bad_pattern"),
        ("{source} to {to}", "bad_pattern"),
        ("{from} {to} {to}", "bad_pattern"),
        ("{disk} {from} {to} {disk}", "bad_pattern"),
        ("{from} {to}".ljust(301, "."), "pattern_too_long"),
        ("{from} {to}" + "{_}." * 21, "pattern_too_long"),
    ],
)
def test_a_bad_pattern_is_refused(pattern, reason):
    with pytest.raises(Refusal, match=reason):
        checked("A C", pattern=pattern)


@pytest.mark.parametrize("unit", ["a", " ", "a ", "1"])
def test_a_pattern_at_its_limits_ends_on_text_that_nearly_fits(unit):
    """With backtracking, this would not end in a lifetime."""
    pattern = (f"{{_}}{unit}" * 20 + f"{{from}}{unit}{{to}}").ljust(299, "a") + "!"
    assert checked("x" + unit * 20_000, pattern=pattern).finding.code == "no_match"


def test_a_long_line_is_read_whole_by_its_reported_pattern():
    text = STYLES["python tuples"].print(solve(14), 14)
    assert checked(text, pattern=checked(text).pattern).finding == ("optimal", {"count": 16383})


@pytest.mark.parametrize("name", sorted(STYLES.keys() - WITHOUT_A_PATTERN))
def test_the_reported_pattern_gives_the_same_verdict(name):
    text = STYLES[name].print(slipped("second_call", 3), 3)
    inferred = checked(text)
    assert inferred.pattern
    again = checked(text, pattern=inferred.pattern)
    assert (again.verdict, again.line) == (inferred.verdict, inferred.line)


@settings(max_examples=60)
@given(styles(), solutions())
def test_any_reported_pattern_gives_the_same_moves(style, solved):
    puzzle, moves = solved
    text = style.print(with_disks(puzzle.start, moves), puzzle.disks)
    pattern = checked(text).pattern
    assert pattern
    assert checked(text, pattern=pattern).listing.moves == moves
