"""One check in a process of its own: options as JSON in the argument, the text on standard input,
and the answer for the page on standard output. A refusal is a list: code, reason, details."""

import json
import sys

from hanoi.checker.driver import check
from hanoi.checker.options import Options
from hanoi.checker.report.wording import as_json
from hanoi.checker.text.decoding import sample_of
from hanoi.engine import Refusal

# So much of the text goes back decoded, for the person to point at a move in it.
_HEAD_CHARACTERS = 50_000


def main() -> None:
    options = Options.of(**json.loads(sys.argv[1]))
    data = sys.stdin.buffer.read()
    try:
        report = check(data, options)
    except Refusal as refusal:
        json.dump([refusal.code, refusal.reason, refusal.details], sys.stdout)
        return
    listing = report.listing
    replay = {name: vars(listing)[name] for name in ("first_step", "position", "moves", "is_whole")}
    replay |= {"pairs": options.rules.pairs, "rows": [row._asdict() for row in listing.rows]}
    head = "" if report.finding.code == "not_text" else sample_of(data)[:_HEAD_CHARACTERS]
    answer = as_json(report) | {"replay": replay if listing.rows else None, "head": head}
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    main()
