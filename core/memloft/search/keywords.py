"""Where hashed terms occur, in the process, and the parts of BM25."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing
from memloft.search.backend import Occurrences

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.6
_MOST_RECENT = 20_000


def rarity(rows_with_term: NDArray[np.int64], rows: int) -> NDArray[np.float32]:
    return np.log1p((rows - rows_with_term + 0.5) / (rows_with_term + 0.5)).astype(np.float32)


def saturated(
    counts: NDArray[np.float32], relative_lengths: NDArray[np.float32]
) -> NDArray[np.float32]:
    """From 0 to 1: each further use of a term counts for less, as does one in a long text."""
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative_lengths)
    return np.asarray(counts / (counts + damping), np.float32)


class KeywordMatch(NamedTuple):
    """`scores` gives each slot its share of the highest BM25 score that the terms could give."""

    uses: Occurrences
    slots_with_term: NDArray[np.int64]
    scores: NDArray[np.float64]


class KeywordIndex:
    """Texts are appended in slots. Recent terms are sorted apart, so that a write stays cheap."""

    def __init__(self) -> None:
        # Each posting is a term's hash in the high half, and its position in the low half.
        self._settled: NDArray[np.uint64] = np.zeros(0, np.uint64)
        self._recent: NDArray[np.uint64] = np.zeros(0, np.uint64)
        self._slot_at = Growing(np.int32)
        self._lengths = Growing(np.float32)

    def extend(self, texts: Sequence[bytes]) -> None:
        lengths = np.fromiter(map(len, texts), np.int64) // STORED_INTEGER.itemsize
        hashes = np.frombuffer(b"".join(texts), STORED_INTEGER).astype(np.uint64)
        positions = np.arange(len(hashes), dtype=np.uint64) + len(self._slot_at)
        self._slot_at.extend(np.repeat(np.arange(len(texts)) + len(self._lengths), lengths))
        self._lengths.extend(lengths)
        self._recent = np.sort(np.concatenate([self._recent, hashes << 32 | positions]))
        if len(self._recent) > _MOST_RECENT:
            # A stable sort merges the two sorted runs in one pass.
            self._settled = np.sort(np.concatenate([self._settled, self._recent]), kind="stable")
            self._recent = self._recent[:0]

    def match(
        self,
        terms: NDArray[np.uint32],
        live: NDArray[np.bool_],
        emphasis: NDArray[np.float64] | float = 1.0,
    ) -> KeywordMatch:
        uses = self._occurrences(terms)
        seen = live[uses.row]
        uses = Occurrences(*(column[seen] for column in uses))
        starts = np.flatnonzero(np.diff(uses.term << 32 | uses.row, prepend=-1))
        slots, which = uses.row[starts], uses.term[starts]
        counts = np.diff(starts, append=len(uses.row)).astype(np.float32)
        slots_with_term = np.bincount(which, minlength=len(terms))

        lengths, total = self._lengths.values, int(np.count_nonzero(live))
        average = max(float((lengths * live).sum()) / max(total, 1), 1.0)
        weights = rarity(slots_with_term, total) * emphasis
        parts = (weights / weights.sum())[which] * saturated(counts, lengths[slots] / average)
        return KeywordMatch(
            uses, slots_with_term, np.bincount(slots, parts, len(lengths)).astype(float)
        )

    def _occurrences(self, terms: NDArray[np.uint32]) -> Occurrences:
        """Every use of the terms, by slot. A slot's uses of one term are adjacent."""
        lowest = terms.astype(np.uint64) << 32
        runs = [
            postings[start:end]
            for postings in (self._settled, self._recent)
            for start, end in zip(
                postings.searchsorted(lowest).tolist(),
                postings.searchsorted(lowest | 0xFFFFFFFF, side="right").tolist(),
                strict=True,
            )
        ]
        positions = (np.concatenate([lowest[:0], *runs]) & 0xFFFFFFFF).astype(np.int64)
        which = np.repeat(np.tile(np.arange(len(terms)), 2), np.fromiter(map(len, runs), np.int64))
        return Occurrences(self._slot_at.values[positions].astype(np.int64), which, positions)
