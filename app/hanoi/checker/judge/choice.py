"""Choosing between readers. They are ranked by plain facts, in a fixed order, with no weights."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.checker.infer.reader import NOWHERE, TELLING, Kind, Reader
from hanoi.checker.infer.transcript import Moves, Transcript, transcribe
from hanoi.checker.judge import variants
from hanoi.checker.judge.flaws import Flaw
from hanoi.checker.judge.puzzle import judge
from hanoi.checker.judge.reading import Reading, oriented
from hanoi.checker.options import Options
from hanoi.checker.text.layouts import LINES
from hanoi.checker.text.shapes import SLOT

# A reader that finds less than this share of another's moves has found a plan or a quotation.
_LEAST_SHARE = 1 / 3
# A reader that explains more than this share of the records, and is sure of them, ends the search.
_MOST_RECORDS = 3 / 4
_FINALISTS = 6


class Merit(NamedTuple):
    """How well a reader does on the opening of a text. An earlier field outranks a later one."""

    is_no_outline: bool
    is_pointed: bool
    # The records that are moves between two different pegs.
    size: int
    is_spelt_out: bool
    # Legal play comes about by chance no more than a classic slip does.
    is_legal_or_a_slip: bool
    names_sources: bool
    legal_moves: int


def ranked(proposals: Iterable[tuple[list[Reader], list[str]]], options: Options) -> list[Reader]:
    """The readers worth using, best first. Of equals, the one proposed first is the simpler."""
    tried: list[tuple[Merit, Reader]] = []
    for readers, records in proposals:
        merits = [(_merit(transcribe(each, records), options), each) for each in readers]
        tried += [(merit, reader) for merit, reader in merits if merit]
        if any(merit and _is_plainly_right(merit, records) for merit, _ in merits):
            break
    largest = max((merit.size for merit, _ in tried), default=0)
    tried = [(merit, reader) for merit, reader in tried if merit.size > largest * _LEAST_SHARE]
    tried.sort(key=lambda each: each[0], reverse=True)
    return [reader for _, reader in tried[:_FINALISTS]]


def settled(readings: Iterator[Reading]) -> Reading | None:
    """The first reading, unless the text has another list of moves that says otherwise."""
    best = next(readings, None)
    if best is None:
        return None
    for rival in readings:
        if rival.is_solved == best.is_solved or len(rival.run.moves) < TELLING:
            continue
        size, rival_size = len(best.run.moves), len(rival.run.moves)
        is_apart = _are_apart(best, rival)
        if rival.is_solved and _gives_way(best, rival):
            return rival
        if is_apart and rival_size == size and not (rival.flaw or best.flaw):
            faulty = best if rival.is_solved else rival
            index = min(faulty.run.played.made, size - 1)
            return faulty._replace(flaw=Flaw.at("two_answers", faulty.run.moves, index))
    return best


def _gives_way(best: Reading, solution: Reading) -> bool:
    """Whether a reading that fails yields to one that is a solution."""
    size, rival_size = len(best.run.moves), len(solution.run.moves)
    if _are_apart(best, solution):
        is_the_puzzle = solution.run.puzzle.disks >= best.run.puzzle.disks
        return is_the_puzzle and (best.flaw is not None or rival_size != size)
    # On the same lines, it must leave none of them out.
    return (
        best.flaw is not None
        and set(best.run.moves.lines) <= set(solution.run.moves.lines)
        and rival_size > size
    )


def _are_apart(one: Reading, other: Reading) -> bool:
    lines, other_lines = one.run.moves.lines, other.run.moves.lines
    return lines[-1] < other_lines[0] or other_lines[-1] < lines[0]


def _merit(transcript: Transcript, options: Options) -> Merit | None:
    if 0 not in transcript.entries.groups:
        return None
    reader = transcript.reader
    transcript, _ = oriented(transcript, options.unsized)
    moves = transcript.entries.with_variants(variants.likely(transcript))
    run = judge(transcript, moves, options.unsized)
    # Lines in other words count only as far as they can take turns with the template's own.
    kinds = zip(moves.records, run.codes, moves.groups, strict=True)
    sound = {record: group for record, code, group in kinds if code // 4 != code % 4}
    own = sum(
        not group or transcript.variants[group].kind is Kind.EXTENDED for group in sound.values()
    )
    return Merit(
        is_no_outline=not reader.is_outline,
        is_pointed=reader.is_pointed,
        size=min(len(sound), 2 * own + 1) - _litter(transcript, moves),
        is_spelt_out=reader.is_spelt_out,
        is_legal_or_a_slip=not run.played.fault or bool(run.slips),
        names_sources=max(moves.codes) < 4 * NOWHERE,
        legal_moves=run.played.made,
    )


def _litter(transcript: Transcript, moves: Moves) -> int:
    """Any line can be cut into bits that look like moves. The right cut leaves nothing between."""
    if transcript.reader.layout is LINES:
        return 0
    lines = set(moves.lines)
    return sum(
        aside.line in lines
        and aside.record > moves.records[0]
        and bool(SLOT.search(aside.match.shape))
        for aside in transcript.asides
        if aside.match.kind is not Kind.CUT_OFF
    )


def _is_plainly_right(merit: Merit, records: list[str]) -> bool:
    written = sum(any(map(str.isalnum, record)) for record in records)
    fills_text = merit.size >= TELLING and merit.size > written * _MOST_RECORDS
    is_sure = merit.is_spelt_out or (merit.legal_moves == merit.size and merit.names_sources)
    return fills_text and is_sure and merit.is_no_outline
