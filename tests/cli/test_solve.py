import subprocess
import sys

import pytest

from tests.support.server import HANOI, run_hanoi


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("2", "A -> B\nA -> C\nB -> C\n"),
        ("1 --rules adjacent", "A -> B\nB -> C\n"),
        ("--start cca --goal aac --count", "5\n"),
        ("--start CBCA --rules four-pegs --count", "5\n"),
        ("--start CC", ""),
        ("--start CC --count", "0\n"),
        ("64 --count", f"{2**64 - 1}\n"),
        ("3 --after 0", "AAA\n"),
        (f"64 --after {2**63}", "B" * 63 + "C\n"),
    ],
)
def test_answers(arguments, output):
    result = run_hanoi("solve", *arguments.split())
    assert (result.returncode, result.stdout, result.stderr) == (0, output, "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "number of disks"),
        ("0", "1 to 64"),
        ("-1", "-1"),
        ("three", "'three'"),
        ("13 --rules four-pegs", "1 to 12"),
        ("3 --rules spiral", "'spiral'"),
        ("3 --start AA", "places 2 disks"),
        ("--goal ABX", "goal must be"),
        ("3 --after 8", "0 to 7"),
        ("3 --after 1 --count", "only one"),
    ],
)
def test_bad_arguments_get_one_line(arguments, words):
    result = run_hanoi("solve", *arguments.split())
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert words in line


def test_it_streams_and_ends_quietly_when_the_reader_leaves():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*HANOI, "solve", "64"], **pipes) as process:
        assert process.stdout.readline().strip() == b"A -> B"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_solving_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "hanoi", "solve", "9", "--rules=four-pegs"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in loaded
    assert not {"babel", "flask", "gevent", "numpy", "sqlalchemy"} & set(loaded)
