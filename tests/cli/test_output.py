"""What the command prints, wherever it is printed to."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.server import HANOI, clean_environment, failure_of, hanoi_after, run_hanoi

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows allows no such file name.")

SOLVED = "A -> B\nA -> C\nB -> C\n"
# Clear the screen, in its 8-bit and 7-bit forms; rub out; write right to left.
CONTROLS = "\x9b2J \x1b]0;x\x07 \x7f\x08 \u202e"


def is_plain(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "text",
    [f"A -> C\nA -> C {CONTROLS}\n", SOLVED.replace("A", "le\x9bft"), SOLVED + "C -> \x9b2J\n"],
    ids=["a faulty line", "a peg's name", "an unknown peg"],
)
@pytest.mark.parametrize("options", [(), ("--json",), ("-", "-")], ids=["one", "json", "several"])
def test_control_characters_in_the_text_stay_text(text, options):
    result = run_hanoi("check", *options, input=text)
    assert result.stdout
    assert is_plain(result.stdout + result.stderr)


def test_a_control_character_is_spelt_out_and_json_keeps_its_value():
    text = "A -> C\nA -> C \x9b2J\n"
    assert r'Line 2, "A -> C \x9b2J"' in run_hanoi("check", input=text).stdout
    assert json.loads(run_hanoi("check", "--json", input=text).stdout)["text"] == "A -> C \x9b2J"


@posix_only
@pytest.mark.parametrize("options", [(), ("--json",)])
def test_control_characters_in_file_names_stay_text(tmp_path, options):
    (tmp_path / f"ann{CONTROLS}\n.txt").write_text(SOLVED)
    result = run_hanoi("check", *options, "*.txt", os.fsdecode(b"lost\x9b"), cwd=tmp_path)
    assert is_plain(result.stdout)
    assert len(result.stdout.splitlines()) == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", f"--{CONTROLS}"),
        ("solve", 3, CONTROLS),
        ("backup", "copy.db", "--database", f"sqlite:///{CONTROLS}"),
    ],
)
def test_control_characters_in_arguments_stay_text(tmp_path, arguments):
    assert is_plain(failure_of(*arguments, cwd=tmp_path))


@posix_only
def test_the_name_of_a_backup_stays_text(server, tmp_path):
    result = run_hanoi("backup", tmp_path / CONTROLS, "--database", server.database)
    assert (result.returncode, is_plain(result.stdout)) == (0, True)


def test_it_expands_the_wildcards_that_a_shell_left(tmp_path):
    folder = tmp_path / "week [1]"
    folder.mkdir()
    for name in ("bo.txt", "ann.txt", "notes.md"):
        (folder / name).write_text(SOLVED)
    result = run_hanoi("check", "--json", folder / "*.txt", folder / "*.out")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(os.path.basename(each["file"]), each["verdict"]) for each in answers] == [
        ("ann.txt", "optimal"),
        ("bo.txt", "optimal"),
        ("*.out", "unreadable"),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")
@pytest.mark.parametrize(
    "arguments",
    [
        "solve 2",
        "solve 20",
        "solve 3 --trace",
        "check",
        "--help",
        "--port 0 --database sqlite:///x",
    ],
)
def test_a_full_disk_gets_one_line(tmp_path, arguments):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [*HANOI, *arguments.split()],
            input=SOLVED,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            cwd=tmp_path,
            env=clean_environment(PYTHONUNBUFFERED=""),
            timeout=60,
        )
    assert result.stderr == "hanoi: Cannot write the output: No space left on device.\n"
    assert result.returncode == 2


def test_a_closed_pipe_as_windows_reports_it_ends_quietly():
    closed_pipe = (
        "import errno, sys\n"
        "def write(text): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "sys.stdout.write = write"
    )
    result = subprocess.run([*hanoi_after(closed_pipe), "solve", "64"], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(os.name != "posix", reason="Needs a POSIX shell.")
@pytest.mark.parametrize(("arguments", "status"), [("solve 3 >&-", 0), ("check <&-", 2)])
def test_a_stream_that_is_closed_from_the_start(arguments, status):
    result = subprocess.run(["sh", "-c", f'"$@" {arguments}', "sh", *HANOI], capture_output=True)
    assert (result.returncode, result.stderr) == (status, b"")
