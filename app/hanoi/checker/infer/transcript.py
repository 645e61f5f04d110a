"""One pass of a reader over the records, which keeps a few bytes for each move."""

from array import array
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from hanoi.checker.infer.reader import FLAWS, Kind, Match, Reader

# Of the records that are no plain moves, so many are kept from each end, and so many flaws.
_ASIDES_KEPT = 2000
# A group's number is one byte.
_MOST_GROUPS = 240


class Aside(NamedTuple):
    """A record that is no move, or is one only as a variant."""

    record: int
    line: int
    text: str
    match: Match


@dataclass
class Moves:
    """Moves in columns. Group 0 fits the reader's format; each other group is one variant."""

    codes: bytes
    labels: bytes
    groups: bytes
    records: "array[int]"
    lines: "array[int]"

    def __len__(self) -> int:
        return len(self.codes)

    def part(self, start: int, end: int) -> "Moves":
        return Moves(*(column[start:end] for column in vars(self).values()))

    def with_variants(self, groups: frozenset[int]) -> "Moves":
        keep = self.groups.translate(bytes(not each or each in groups for each in range(256)))
        if 0 not in keep:
            return self
        small = (bytes(compress(each, keep)) for each in (self.codes, self.labels, self.groups))
        large = (array("I", compress(each, keep)) for each in (self.records, self.lines))
        return Moves(*small, *large)  # type: ignore[arg-type]


class Transcript(NamedTuple):
    """`entries` are all that may be moves. `variants` has the first record of each group.

    `first_text` and `last_text` are the first and last records that fit the format.
    """

    reader: Reader
    entries: Moves
    variants: dict[int, Match]
    asides: list[Aside]
    flaws: list[Aside]
    first_text: str
    last_text: str


def transcribe(reader: Reader, records: Iterable[str]) -> Transcript:
    codes, labels, groups = bytearray(), bytearray(), bytearray()
    places, lines = array("I"), array("I")
    variants: dict[object, tuple[int, Match]] = {}
    head: list[Aside] = []
    tail = deque(head, maxlen=_ASIDES_KEPT)
    flaws: list[Aside] = []
    line, first_text, last_text, plain = 1, "", "", Kind.MOVE
    for place, (text, match) in enumerate(reader.matches(records)):
        group = 0
        if match.kind is plain:
            first_text, last_text = first_text or text, text
        elif match.shape:
            aside = Aside(place, line, text, match)
            (head if len(head) < _ASIDES_KEPT else tail).append(aside)
            if match.moves:
                has_room = match.shape in variants or len(variants) < _MOST_GROUPS
                key = match.shape if has_room else match.kind
                group = variants.setdefault(key, (len(variants) + 1, match))[0]
            elif match.kind in FLAWS and len(flaws) < _ASIDES_KEPT:
                flaws.append(aside)
        for code, label in match.moves:
            codes.append(code)
            labels.append(label)
            groups.append(group)
            places.append(place)
            lines.append(line)
        line += text.count("\n")
    entries = Moves(bytes(codes), bytes(labels), bytes(groups), places, lines)
    found = dict(variants.values())
    return Transcript(reader, entries, found, [*head, *tail], flaws, first_text, last_text)
