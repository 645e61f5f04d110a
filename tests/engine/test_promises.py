from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.engine import Refusal
from hanoi.engine.board import play
from hanoi.engine.promises import Case, judge
from hanoi.engine.recursion import Call, trace
from hanoi.engine.rules import CLASSIC

MOVES = [source + target for source in "ABC?" for target in "ABC?"]


def textbook(disks, pegs="ABC"):
    written = {"call": "{0}{1}{2}{3}(", "task": "", "move": "{1}{3}", "return": ")"}
    return Case(" ".join(written[kind].format(*call) for kind, call in trace(Call(disks, *pegs))))


def test_the_textbook_is_correct_between_any_pegs():
    cases = [textbook(disks, pegs) for disks in (1, 2, 5) for pegs in permutations("ABC")]
    assert (judge(cases).verdict, judge(cases).case, judge(cases).fault) == ("correct", 17, None)


@pytest.mark.parametrize(
    ("events", "code", "at", "call", "details"),
    [
        ("1ABC( )", "no_moves", 2, 1, {"disk": 1, "peg": "A"}),
        ("1ABC( ( AB ) )", "ended_on_via", 5, 1, {"disk": 1, "peg": "B"}),
        ("3ABC( 2ACB( AC AB ) )", "smaller_left", 5, 2, {"disk": 1, "peg": "C"}),
        ("2ABC( AC )", "largest_left", 3, 1, {"disk": 2, "peg": "A"}),
        ("1ABC( 0ACB( AB ) )", "extra_disk", 3, 2, {"disk": 1}),
        ("1ABC( BC )", "empty_peg", 2, 1, {"peg": "B", "from": "B", "to": "C"}),
        ("2ABC( AC 1ABC( AC ) )", "call_blocked", 3, 1, {"disk": 2, "below": 1, "peg": "C"}),
        ("2ABC( 1BAC( BC ) )", "disks_not_there", 2, 1, {"peg": "B", "count": 0}),
        ("2ABC( 1ABA( ) )", "peg_repeated", 2, 1, {}),
        ("2ABC( 1?BC( ) )", "call_without_pegs", 2, 1, {}),
    ],
)
def test_the_first_broken_promise_is_found(events, code, at, call, details):
    judgement = judge([Case(events)])
    fault = judgement.fault
    assert (judgement.verdict, judgement.mistake) == ("wrong", code)
    assert (fault.code, fault.at, fault.call, fault.details) == (code, at, call, details)


def test_only_the_outermost_promise_must_be_kept():
    assert judge([Case("2ABC( 5CCC( AB AC ) BC )")]).verdict == "correct"


def test_the_first_case_that_is_not_correct_decides():
    cases = [textbook(1), Case("2ABC( 1ACB( AC CB ) AC BC )"), Case("3ABC(", "error")]
    judgement = judge(cases)
    assert (judgement.verdict, judgement.case, judgement.fault.call) == ("wasteful", 1, 2)


def test_a_mistake_may_be_wider_than_its_fault():
    assert judge([textbook(1), Case("1BCA( AC )")]).mistake == "fixed_pegs"
    assert judge([Case("1ABC( )", printed=True)]).mistake == "printed_only"


@pytest.mark.parametrize(
    ("events", "mistake", "at"),
    [
        ("1ABC( AC AC 0ACB( -1ABC( -2ACB(", "no_base_case", 5),
        ("2ABC( 1ACB( AB ) 2BAC( 2ABC(", "not_smaller", 5),
        ("1ABC( ( (", "too_deep", 3),
    ],
)
def test_a_runaway_is_endless_whatever_it_moved(events, mistake, at):
    judgement = judge([Case(events, "too_deep")])
    assert (judgement.verdict, judgement.mistake, judgement.fault.at) == ("endless", mistake, at)


@given(st.lists(st.sampled_from(MOVES + list(CLASSIC.pairs) * 5), max_size=6))
def test_the_verdict_follows_the_rules(moves):
    position, legal = "AA", 1
    try:
        for move in moves:
            position, legal = play(CLASSIC, position, move), legal + 1
        legal += 1
    except Refusal:
        position = None
    judgement = judge([Case(" ".join(["2ABC(", *moves, ")"]))])
    verdict = "wrong" if position != "CC" else "correct" if len(moves) == 3 else "wasteful"
    assert (judgement.verdict, judgement.legal) == (verdict, legal)


@given(
    st.lists(st.sampled_from([*MOVES, "(", ")", ")", "0ABC(", "-3B?B(", "1CAB(", "9AAC(", "x"])),
    st.sampled_from(["returned", "error", "too_deep"]),
)
def test_any_events_are_judged_or_refused(events, ending):
    try:
        judgement = judge([Case(" ".join(["2ABC(", *events]), ending)])
    except Refusal as refusal:
        judgement, code = None, refusal.code
    if judgement is None:
        assert code == "bad_request"
    elif judgement.verdict != "correct":
        assert 1 <= judgement.fault.call <= judgement.fault.at <= len(events) + 1
