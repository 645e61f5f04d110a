"""What all formats share: a reader says of each record whether it is a move, and which."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from hanoi.checker.text.layouts import LINES, Layout

# A move's code is 4 times its source plus its target, each an index into the reader's names.
# The source NOWHERE is for a move that names only its disk and its target.
NOWHERE = 4
# A label is the number that the text gives a disk.
NO_LABEL, STRANGE_LABEL = 255, 100
# Fewer moves than this, a solution for two disks, can come about by chance.
TELLING = 3
# Step numbers make every line differ. Without the long ones, lines repeat and can be cached.
LONG_NUMBER = re.compile(r"\d(?:\d\d+|\d?(?=,\d{3}\b))(?:,\d{3}\b)*")
_CACHED = 50_000


class Kind(Enum):
    MOVE = auto()
    # Variants, whose place decides whether they are moves:
    EXTENDED = auto()  # The moves' own words, with others around them.
    REWORDED = auto()  # Pegs in other words, as in a base case with its own sentence.
    UNLIKELY = auto()  # Most likely a heading or a remark.
    # Flaws, at which a run cannot be followed. Each is named as its finding is.
    CUT_OFF = auto()
    UNKNOWN_PEG = auto()
    BOARD_JUMP = auto()
    # No moves:
    SUMMARY = auto()  # As in "Move 2 disks from A to B".
    OTHER = auto()


FLAWS = (Kind.CUT_OFF, Kind.UNKNOWN_PEG, Kind.BOARD_JUMP)


class Match(NamedTuple):
    """`moves` are codes with labels. `is_close` says that a variant looks much like the moves."""

    kind: Kind
    shape: str = ""
    moves: tuple[tuple[int, int], ...] = ()
    is_close: bool = False
    unknown_peg: str = ""


class Reader(ABC):
    """`names` are the pegs. A reader is pointed if the text says which peg is the source."""

    names: tuple[str, ...]
    layout: Layout = LINES
    is_pointed = True
    # Whether it says both "from" and "to", which tells the pegs from a spare named beside them.
    is_spelt_out = False
    is_target_first = False
    # Whether words that we do not know may put the target first.
    has_loose_order = False
    # Whether its lines look like the calls or the plan of a solver, more than like its moves.
    is_outline = False
    # The number of disks, if the format itself shows it.
    disks: int | None = None

    @abstractmethod
    def match(self, record: str) -> Match: ...

    def matches(self, records: Iterable[str]) -> Iterator[tuple[str, Match]]:
        cache: dict[str, Match] = {}
        for record in records:
            match = cache.get(record)
            if match is None:
                short = self.shortened(record)
                if len(cache) > _CACHED:
                    cache.clear()
                match = cache.get(short) or cache.setdefault(short, self.match(short))
            yield record, match

    def shortened(self, record: str) -> str:
        return LONG_NUMBER.sub("999", record)

    def move(self, source: str | None, target: str, disk: str | None, shape: str) -> Match:
        """A record with these in the places of its pegs and its disk."""
        for peg in (source, target):
            if peg is not None and peg not in self.names:
                return Match(Kind.UNKNOWN_PEG if peg else Kind.CUT_OFF, shape, unknown_peg=peg)
        origin = NOWHERE if source is None else self.names.index(source)
        label = NO_LABEL
        if disk:
            label = min(int(disk[:9]), STRANGE_LABEL) if disk.isdecimal() else STRANGE_LABEL
        return Match(Kind.MOVE, shape, ((4 * origin + self.names.index(target), label),))


def peg_names(values: Iterable[str], peg_count: int) -> tuple[str, ...]:
    """The commonest of these, filled up if they are of a series such as A, B, C."""
    found = tuple(name for name, _ in Counter(filter(None, values)).most_common(peg_count))
    series = (tuple(each[:peg_count]) for each in ("abcd", "1234", "0123", "xyzw"))
    return next((names for names in series if set(found) <= set(names)), tuple(sorted(found)))
