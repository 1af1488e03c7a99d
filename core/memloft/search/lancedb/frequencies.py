"""How many texts have each term, which LanceDB knows but does not tell."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing
from memloft.search.snapshot import Snapshot


class TermCounts:
    def __init__(self) -> None:
        self._terms: NDArray[np.uint32] = np.zeros(0, np.uint32)
        self._counts: NDArray[np.int64] = np.zeros(0, np.int64)
        self._texts = self._uses = 0

    @property
    def average_length(self) -> float:
        return max(self._uses / max(self._texts, 1), 1.0)

    def add(self, texts: Sequence[bytes]) -> None:
        lengths = np.fromiter(map(len, texts), np.int64) // STORED_INTEGER.itemsize
        hashes = np.frombuffer(b"".join(texts), STORED_INTEGER)
        pairs = np.sort(np.repeat(np.arange(len(texts)), lengths) << 32 | hashes)
        once = pairs[np.diff(pairs, prepend=-1) > 0].astype(np.uint32)
        terms, counts = np.unique(once, return_counts=True)
        self._terms, which = np.unique(np.concatenate([self._terms, terms]), return_inverse=True)
        self._counts = np.bincount(which, np.concatenate([self._counts, counts])).astype(np.int64)
        self._texts += len(texts)
        self._uses += len(hashes)

    def of(self, terms: NDArray[np.uint32]) -> NDArray[np.int64]:
        if not len(self._terms):
            return np.zeros(len(terms), np.int64)
        places = np.minimum(self._terms.searchsorted(terms), len(self._terms) - 1)
        return np.asarray(self._counts[places] * (self._terms[places] == terms))

    def save(self, snapshot: Snapshot) -> None:
        snapshot.arrays.update(terms=Growing.of(self._terms), counts=Growing.of(self._counts))
        snapshot.facts["counted"] = [self._texts, self._uses]

    def restore(self, snapshot: Snapshot) -> None:
        self._terms, self._counts = (snapshot.arrays[name].values for name in ("terms", "counts"))
        self._texts, self._uses = snapshot.facts["counted"]
