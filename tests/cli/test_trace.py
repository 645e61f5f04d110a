import subprocess

import pytest

from tests.support.server import HANOI, run_hanoi

NO_LOCALE = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"), "")


def traced(arguments, **env):
    return run_hanoi("solve", "--trace", *arguments.split(), env=NO_LOCALE | env)


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("1", ["1: A -> B -> C", "  A ------> C", "Total: 1 move"]),
        ("--start CC", ["Total: 0 moves"]),
        (
            "--start cc --goal bb",
            [
                "2: C -> A -> B",
                "1: C -> B -> A",
                "  C ------> A",
                "2: C ------> B",
                "  C ------> B",
                "1: A -> C -> B",
                "  A ------> B",
                "Total: 3 moves",
            ],
        ),
    ],
)
def test_any_tower_to_any_other(arguments, lines):
    result = traced(arguments)
    assert (result.returncode, result.stdout.splitlines(), result.stderr) == (0, lines, "")


def test_a_trace_of_many_writes_is_whole():
    *lines, total = traced("12").stdout.splitlines()
    assert (len(lines), total) == (4095 + 2047 + 4095, "Total: 4095 moves")


@pytest.mark.parametrize(
    ("option", "env", "total"),
    [
        ("", {"LANG": "zh_CN.UTF-8"}, "总共需7步"),
        ("", {"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "Total: 7 moves"),
        ("", {"LANG": "en_GB.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}, "总共需7步"),
        ("", {"LANGUAGE": "fr:zh_CN:en"}, "总共需7步"),
        ("", {"LANG": "fr_FR.UTF-8"}, "Total: 7 moves"),
        ("--language en", {"LANG": "zh_CN.UTF-8"}, "Total: 7 moves"),
        ("--language zh", {"PYTHONIOENCODING": "cp1252"}, "总共需7步"),
    ],
)
def test_the_total_follows_the_option_and_then_the_locale(option, env, total):
    lines = traced(f"3 {option}", **env).stdout.splitlines()
    assert (len(lines), lines[-1]) == (18, total)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("3 --trace --count", "only one"),
        ("3 --trace --after 0", "only one"),
        ("3 --trace --rules cyclic", "classic rules, not cyclic"),
        ("--trace --start ABA", "start ABA is on several pegs"),
        ("--trace --goal CCB", "goal CCB is on several pegs"),
        ("65 --trace", "1 to 64"),
        ("3 --trace --language xx", "'xx'"),
        ("3 --language zh", "only with --trace"),
    ],
)
def test_what_cannot_be_traced_gets_one_line(arguments, words):
    result = run_hanoi("solve", *arguments.split())
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert words in line


def test_the_trace_streams_and_ends_quietly_when_the_reader_leaves():
    command = [*HANOI, "solve", "64", "--trace"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        first = process.stdout.readline()
        process.stdout.close()
        complaint = process.stderr.read()
    assert (first.strip(), complaint, process.returncode) == (b"64: A -> B -> C", b"", 0)
