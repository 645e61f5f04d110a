import json
from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.checker.report.wording import as_json
from hanoi.engine import Puzzle, distance, solution
from hanoi.engine.board import shift, top_disk
from hanoi.engine.rules import CLASSIC
from tests.checker.outputs import STYLES, Style, checked, with_disks

PEG_NAMES = [
    "A,B,C",
    "a,b,c",
    "X,Y,Z",
    "1,2,3",
    "0,1,2",
    "left,middle,right",
    "甲,乙,丙",
    "T1,T2,T3",
]
# Invented words, so that nothing can be read from a list of phrases.
words = st.sampled_from(["glorp", "wuzzle", "Ζημ", "брык", "霏霖", "ぬぽ", "snerf", "qix"])


@st.composite
def styles(draw):
    step = draw(st.sampled_from(["", "{i}. ", "[{i:03d}] ", f"{draw(words)} {{i}}: ", "* "]))
    disk = draw(st.sampled_from(["", "{d}: ", f"{draw(words)} {{d}} ", "#{d} "]))
    before = draw(st.sampled_from(["", f"{draw(words)} "]))
    link = draw(st.sampled_from([" ", " -> ", "-->", ", ", "→", f" {draw(words)} "]))
    after = draw(st.sampled_from(["", ".", f" {draw(words)}"]))
    return Style(
        f"{step}{disk}{before}{{s}}{link}{{t}}{after}",
        draw(st.sampled_from(PEG_NAMES)),
        head=draw(st.sampled_from(["", "```\n", "Plonk vree: {n}\n", "{total}\n"])),
        foot=draw(st.sampled_from(["", "\n", "\nZib {total} flam\n"])),
        between=draw(st.sampled_from(["\n", "\r\n", "\n\n"])),
    )


def fits(position, move):
    disk, below = top_disk(position, move[0]), top_disk(position, move[1])
    return disk and not 0 < below < disk


@st.composite
def solutions(draw):
    """Part of the shortest way, a few moves at random, and the shortest way from there."""
    puzzle = Puzzle.of(draw(st.integers(3, 5)))
    moves = list(solution(puzzle))[: draw(st.integers(0, distance(puzzle) - 1))]
    position = reduce(shift, moves, puzzle.start)
    for _ in range(draw(st.integers(0, 3))):
        moves.append(draw(st.sampled_from([m for m in CLASSIC.pairs if fits(position, m)])))
        position = shift(position, moves[-1])
    return puzzle, moves + list(solution(puzzle.resumed_at(position)))


@settings(max_examples=200)
@given(styles(), solutions())
def test_any_legal_solution_in_any_template_reads_back_the_same(style, solved):
    puzzle, moves = solved
    report = checked(style.print(with_disks(puzzle.start, moves), puzzle.disks))
    assert (report.puzzle, report.listing.moves) == (puzzle, moves)
    assert report.verdict == ("optimal" if len(moves) == distance(puzzle) else "solved")


@settings(max_examples=200)
@given(styles(), solutions(), st.data())
def test_a_planted_fault_is_found_on_its_line(style, solved, data):
    puzzle, moves = solved
    index = data.draw(st.integers(2, len(moves) - 1))
    position = reduce(shift, moves[:index], puzzle.start)
    wrong = data.draw(st.sampled_from([m for m in CLASSIC.pairs if not fits(position, m)]))
    printed = with_disks(puzzle.start, moves)
    printed[index] = (top_disk(position, wrong[0]) or 1, *wrong)
    report = checked(style.print(printed, puzzle.disks), disks=puzzle.disks)
    line = style.head.count("\n") + index * style.between.count("\n") + 1
    assert (report.verdict, report.line, report.moves) == ("illegal", line, index)


@st.composite
def mangled_outputs(draw):
    text = draw(st.sampled_from(list(STYLES.values()))).print(
        with_disks("AA", ["AB", "AC", "BC"]), 2
    )
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        patch = draw(st.text("ABCD0129-> ,\n[]()²٣İ", max_size=6))
        text = text[:start] + patch + text[start + draw(st.integers(0, 12)) :]
    return text


@settings(max_examples=300)
@given(
    st.binary(max_size=300) | st.text(max_size=200) | mangled_outputs(),
    st.sampled_from(
        [{}, {"disks": 3}, {"rules": "four-pegs"}, {"rules": "cyclic", "start": "CAB"}]
    ),
)
def test_arbitrary_input_gets_an_answer(data, options):
    answer = json.loads(json.dumps(as_json(checked(data, **options))))
    assert answer["verdict"] in ("optimal", "solved", "unfinished", "illegal", "unreadable")
    assert answer["line"] is None or answer["text"] is not None
