"""The model-labelled training pairs: those written as pairs, and those that arise in lives."""

import zlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from fitting.labelled import LASTING, Life, Span, Turn, read_lives
from memloft.models import OnnxEmbedder
from memloft.salience.spoken import with_question

FOLDER = Path(__file__).parent
KEEPS, PARTLY, REPLACES = range(3)

_LETTERS = {"K": KEEPS, "S": KEEPS, "P": PARTLY, "R": REPLACES}
_CHANGES = {"": KEEPS, "~": PARTLY, "!": REPLACES}
_NEIGHBOURS = 4


class Pair(NamedTuple):
    """`rank` is the earlier one's place among the later one's neighbours in a life."""

    earlier: str
    later: str
    verdict: int
    held_out: bool
    rank: int = 0


def written_pairs() -> list[Pair]:
    return [*_labelled(FOLDER / "pairs"), *_compatible(FOLDER / "remarks")]


def pairs_of_lives() -> list[Pair]:
    """Each change, and each statement beside its nearest and the one before it."""
    embedder = OnnxEmbedder()
    return [pair for life in read_lives() if life.is_history for pair in _of_life(life, embedder)]


def _of_life(life: Life, embedder: OnnxEmbedder) -> Iterator[Pair]:
    said = [(turn, span) for turn in life.turns for span in turn.spans if span.label not in "XC"]
    texts = [_text(*each) for each in said]
    vectors, current = embedder.embed(texts), list[int]()
    for new, (turn, span) in enumerate(said):
        open_to_it = [
            old
            for old in current
            if said[old][0] is not turn
            and (said[old][0].space, said[old][0].speaker) == (turn.space, turn.speaker)
        ]
        nearest = sorted(open_to_it, key=lambda old: -float(vectors[old] @ vectors[new]))
        for rank, old in enumerate(nearest):
            verdict = _CHANGES[span.change] if said[old][1].topic == span.topic else KEEPS
            if verdict != KEEPS or rank < _NEIGHBOURS or old == open_to_it[-1]:
                yield Pair(texts[old], texts[new], verdict, life.held_out, rank)
            if verdict == REPLACES:
                current.remove(old)
        current += [new] if span.label in LASTING else []


def _text(turn: Turn, span: Span) -> str:
    words = turn.text[span.start : span.end]
    return with_question(turn.before, words) if span.answers else words


def _labelled(folder: Path) -> Iterator[Pair]:
    for earlier, *lines in _groups(folder):
        for line in lines:
            letter, _, later = line.partition(" ")
            if letter not in _LETTERS or not later:
                raise ValueError(f"In {folder}, {line!r} must start with R, P, K or S and a space.")
            yield Pair(earlier, later, _LETTERS[letter], _is_held_out(earlier))


def _compatible(folder: Path) -> Iterator[Pair]:
    """A group is one person's remarks, of which none replaces another."""
    for remarks in _groups(folder):
        for earlier, later in pairwise(remarks):
            yield Pair(earlier, later, KEEPS, _is_held_out(remarks[0]))


def _groups(folder: Path) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.txt")):
        for group in path.read_text(encoding="utf-8").strip().split("\n\n"):
            yield group.strip().splitlines()


def _is_held_out(first_line: str) -> bool:
    """One group in twelve is kept for validation."""
    return zlib.crc32(first_line.encode()) % 12 == 0
