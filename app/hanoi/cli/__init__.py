"""The `hanoi` command. Subcommands import their heavy parts only when they run."""

import errno
import os
import sys

import click

from hanoi.cli.check import check
from hanoi.cli.maintain import backup, prune
from hanoi.cli.serve import serve
from hanoi.cli.solve import solve
from hanoi.cli.terminal import say
from hanoi.engine import Refusal
from hanoi.locales import sentence

_FAILED = 2
_INTERRUPTED = 130
_OWN_OPTIONS = ("-h", "--help", "--version")


@click.group(
    commands=[serve, solve, check, backup, prune],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hanoi-live")
def hanoi() -> None:
    """The Tower of Hanoi. With no command, runs `hanoi serve`."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    _replace_closed_streams()
    status = 0
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and must not meet the same fault again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.filename:
            status = _fail(str(error), _FAILED)
        elif not _has_reader_left(error):
            status = _fail(f"Cannot write the output: {error.strerror}.", _FAILED)
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    try:
        with hanoi.make_context("hanoi", arguments) as context:
            hanoi.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except Refusal as refusal:
        return _fail(sentence(refusal), click.UsageError.exit_code)
    return 0


def _replace_closed_streams() -> None:
    """A stream that was closed before the start, as by `>&-`, is None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def _has_reader_left(error: OSError) -> bool:
    """As with `| head`. Windows calls a write to a closed pipe an invalid argument."""
    return error.errno in (errno.EPIPE, errno.EINVAL)


def _fail(message: str, status: int) -> int:
    say(f"hanoi: {' '.join(message.split())}", is_error=True)
    return status
