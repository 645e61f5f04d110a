"""Printing text that came from outside: a checked file's lines, file names and arguments."""

import re
import sys

# What a terminal obeys instead of showing: control codes other than the tab, line separators and
# changes of writing direction. Surrogates stand for the raw bytes of an undecodable file name.
_OBEYED = r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def say(line: str, *, is_error: bool = False) -> None:
    r"""Print one line. What a terminal would obey, or cannot show, is spelt out, as in `\x1b`."""
    stream = sys.stderr if is_error else sys.stdout
    harmless = re.sub(_OBEYED, lambda found: ascii(found[0])[1:-1], line)
    print(harmless.encode(stream.encoding, "backslashreplace").decode(stream.encoding), file=stream)
