"""Reading what clients send. Whatever has not the expected shape is refused as `bad_request`."""

from typing import Annotated, TypeVar

import msgspec
from flask import request

from hanoi.engine import Puzzle, Refusal
from hanoi.live import limits
from hanoi.live.games.random_puzzles import fresh_scramble, shuffled

T = TypeVar("T")

ShortText = Annotated[str, msgspec.Meta(max_length=limits.FIELD_CHARACTERS)]

_LONGEST_PROBLEM = 200
_SCRAMBLE_SIZES = range(3, 11)


class Claim(msgspec.Struct):
    key: ShortText


# A misspelt field must not quietly start a campaign.
class PuzzleChoice(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    rules: ShortText | None = None
    disks: int | None = None
    start: ShortText | None = None
    goal: ShortText | None = None
    random: bool = False
    scramble: bool = False

    def puzzle(self) -> Puzzle | None:
        """The puzzle that the fields describe, or None for the campaign."""
        if self.scramble:
            return self._scramble()
        fields = (self.rules, self.disks, self.start, self.goal)
        if not self.random and all(field is None for field in fields):
            return None
        rules = "classic" if self.rules is None else self.rules
        start = self.start
        if self.random:
            if start is not None:
                raise malformed("Give either `start` or `random`, not both.")
            start = shuffled(Puzzle.of(self.disks, rules=rules, goal=self.goal)).start
        return Puzzle.playable(self.disks, rules=rules, start=start, goal=self.goal)

    def _scramble(self) -> Puzzle:
        is_alone = self.rules in (None, "classic") and not (self.start or self.goal or self.random)
        if not is_alone or self.disks not in (None, *_SCRAMBLE_SIZES):
            raise malformed("A `scramble` is classic, and takes only `disks`, from 3 to 10.")
        return fresh_scramble(self.disks) if self.disks else fresh_scramble()


def parse(data: object, shape: type[T], *, from_text: bool = False) -> T:
    """`data` as `shape`. With `from_text`, numbers and flags may be strings, as in a query."""
    try:
        return msgspec.convert(data, shape, strict=not from_text)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise malformed(str(error)) from None


def whole_body(limit: int) -> bytes:
    # One byte over, because a body of unstated length is cut at the limit without an error.
    request.max_content_length = limit + (request.content_length is None)
    body = request.get_data()
    if len(body) > limit:
        raise Refusal("too_large", limit=limit)
    return body


def json_body(shape: type[T], limit: int = limits.REQUEST_BYTES) -> T:
    try:
        return msgspec.json.decode(whole_body(limit) or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise malformed(str(error)) from None


def malformed(problem: str) -> Refusal:
    return Refusal("bad_request", "malformed", problem=problem[:_LONGEST_PROBLEM])
