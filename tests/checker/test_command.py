import json
import subprocess
import sys

import pytest

from tests.checker.outputs import STYLES, solve
from tests.support.server import HANOI, run_hanoi

RIGHT = STYLES["english"].print(solve(3), 3)
WRONG = "A -> C\nB -> C\n"


@pytest.mark.parametrize("rules", ["classic", "cyclic", "adjacent", "four-pegs"])
def test_our_own_solutions_read_back(rules):
    printed = run_hanoi("solve", 4, "--rules", rules).stdout
    result = run_hanoi("check", "--rules", rules, "--json", input=printed)
    answer, count = json.loads(result.stdout), printed.count("\n")
    goal = "DDDD" if rules == "four-pegs" else "CCCC"
    expected = {"verdict": "optimal", "disks": 4, "moves": count, "minimum": count, "line": None}
    assert (expected | {"start": "AAAA", "goal": goal}).items() <= answer.items()
    assert result.returncode == 0


def test_it_says_how_it_read_the_text():
    result = run_hanoi("check", input="Disks: 3\n" + STYLES["roles"].print(solve(3), 3) + "\nBye")
    assert result.stdout.splitlines() == [
        "optimal: Solved in 7 moves, the fewest possible.",
        "  Read as 3 disks from peg Source to peg Destination, classic rules.",
        "  Pegs: A is Source, B is Auxiliary, C is Destination.",
        "  Pattern: Move disk {disk} from {from} to {to}",
        "  The size is inferred. To mark an assignment, pass --disks.",
        "  Skipped 2 lines: 1, 9.",
    ]


@pytest.mark.parametrize(
    ("text", "options", "status", "opening"),
    [
        (RIGHT + "\n", ["--disks", 4], 1, "unfinished: "),
        (WRONG, [], 1, 'illegal: Line 2, "B -> C": Peg B is empty.'),
        ("A -> B\nB -> C\n", [], 0, "solved: "),
        ("Hello", [], 2, "unreadable: No moves were found."),
    ],
)
def test_exit_statuses(text, options, status, opening):
    result = run_hanoi("check", *options, input=text)
    assert (result.returncode, result.stdout[: len(opening)]) == (status, opening)


def test_an_impossible_puzzle_is_wrong_usage():
    result = run_hanoi("check", "--disks", 3, "--start", "AB", input=RIGHT)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "hanoi: The start places 2 disks, but the puzzle has 3.\n"


def test_several_files_get_a_line_each_and_the_worst_status(tmp_path):
    (tmp_path / "ann.txt").write_text(RIGHT, "utf-16")
    (tmp_path / "bo.txt").write_text(WRONG)
    result = run_hanoi("check", "bo.txt", "ann.txt", cwd=tmp_path)
    assert [line.split(": ")[:2] for line in result.stdout.splitlines()] == [
        ["bo.txt", "illegal"],
        ["ann.txt", "optimal"],
    ]
    assert result.returncode == 1
    result = run_hanoi("check", "--json", "lost.txt", "ann.txt", cwd=tmp_path)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(each["file"], each["verdict"]) for each in answers] == [
        ("lost.txt", "unreadable"),
        ("ann.txt", "optimal"),
    ]
    assert result.returncode == 2


def test_a_terminal_that_lacks_the_characters_still_gets_the_verdict():
    text = "从甲到丙\n从乙到丙\n从乙到甲\n"
    result = run_hanoi("check", input=text, env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stdout[:16]) == (1, "illegal: Line 2,")


def test_an_endless_program_is_cut_short():
    endless = [sys.executable, "-c", "while True: print('A -> C\\n' * 9999)"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as program:
        result = subprocess.run([*HANOI, "check"], stdin=program.stdout, capture_output=True)
        program.kill()
    assert result.returncode == 2
    assert b"longer than 128 MB" in result.stdout


def test_a_pattern_settles_the_reading():
    text = "A -> B is my plan\nA / C\n"
    assert run_hanoi("check", "--pattern", "{from} / {to}", input=text).stdout.startswith("optimal")
    result = run_hanoi("check", "--pattern", "{from}", input=text)
    assert (result.returncode, result.stdout) == (2, "")
    assert "needs {from} and {to} once each" in result.stderr


def test_a_file_without_the_goals_peg_does_not_stop_the_others(tmp_path):
    (tmp_path / "ann.txt").write_text("left -> right")
    (tmp_path / "bo.txt").write_text("1 -> 3")
    lines = run_hanoi("check", "--goal", 3, "ann.txt", "bo.txt", cwd=tmp_path).stdout.splitlines()
    assert lines[0].startswith("ann.txt: unreadable: The goal names a peg")
    assert lines[1].startswith("bo.txt: optimal")
