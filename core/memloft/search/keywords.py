"""BM25 over hashed terms, in the process."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.6
_MOST_UNSORTED = 20_000


class KeywordIndex:
    """Texts are appended in slots. New terms are scanned until there are enough to sort."""

    def __init__(self) -> None:
        # Each posting is a term's hash in the high half, and its slot in the low half.
        self._sorted: NDArray[np.uint64] = np.zeros(0, np.uint64)
        self._unsorted = Growing(np.uint64)
        self._lengths = Growing(np.float32)

    def extend(self, texts: Sequence[bytes]) -> None:
        lengths = np.fromiter(map(len, texts), np.int64) // STORED_INTEGER.itemsize
        slots = np.arange(len(self._lengths), len(self._lengths) + len(texts), dtype=np.uint64)
        hashes = np.frombuffer(b"".join(texts), STORED_INTEGER).astype(np.uint64)
        self._unsorted.extend(hashes << 32 | np.repeat(slots, lengths))
        self._lengths.extend(lengths)
        if len(self._unsorted) > _MOST_UNSORTED:
            self._sorted = np.sort(np.concatenate([self._sorted, self._unsorted.values]))
            self._unsorted = Growing(np.uint64)

    def scores(self, terms: NDArray[np.uint32], live: NDArray[np.bool_]) -> NDArray[np.float32]:
        """For each slot, its share of the highest score that these terms could give."""
        scores = np.zeros(len(self._lengths), np.float32)
        total = int(live.sum())
        if not total or not len(terms):
            return scores
        lengths = self._lengths.values
        average = max(float(lengths.sum(where=live)) / total, 1.0)
        recent_terms = self._unsorted.values >> 32
        highest = 0.0
        for term in terms.astype(np.uint64):
            start = self._sorted.searchsorted(term << 32)
            end = self._sorted.searchsorted(term << 32 | 0xFFFFFFFF, side="right")
            postings = [self._sorted[start:end], self._unsorted.values[recent_terms == term]]
            found = np.concatenate(postings).astype(np.uint32)
            slots, counts = np.unique(found[live[found]], return_counts=True)
            rarity = np.log1p((total - len(slots) + 0.5) / (len(slots) + 0.5))
            relative = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * lengths[slots] / average
            scores[slots] += rarity * counts / (counts + _SATURATION * relative)
            highest += rarity
        return scores / np.float32(highest)
