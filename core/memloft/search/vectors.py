"""Exact cosine search over passages, in the process."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.analysis import STORED_FLOAT
from memloft.search.arrays import Growing


class VectorIndex:
    """Texts are appended in slots, each with any number of passages."""

    def __init__(self) -> None:
        self._vectors = Growing(np.float32)
        self._slot_of_passage = Growing(np.int64)
        self._slots = 0

    def extend(self, texts: Sequence[bytes | None], passage_counts: Sequence[int]) -> None:
        counts = [count if text else 0 for text, count in zip(texts, passage_counts, strict=True)]
        if passages := sum(counts):
            stored = np.frombuffer(b"".join(filter(None, texts)), STORED_FLOAT)
            self._vectors.extend(stored.reshape(passages, -1))
            self._slot_of_passage.extend(np.repeat(np.arange(len(texts)), counts) + self._slots)
        self._slots += len(texts)

    def scores(self, query: Vectors | None) -> NDArray[np.float32]:
        """For each slot, the cosine of its nearest passage, or 0 if that is higher."""
        best = np.zeros(self._slots, np.float32)
        if query is not None and len(self._vectors):
            np.maximum.at(best, self._slot_of_passage.values, self._vectors.values @ query)
        return best

    def likeness(self, slots: NDArray[np.int64], others: NDArray[np.int64]) -> Vectors:
        """The cosines between two lists of slots, by first passages; 0 for one with no vector."""
        if not len(self._vectors):
            return np.zeros((len(slots), len(others)), np.float32)
        return np.asarray(self._first_vectors(slots) @ self._first_vectors(others).T)

    def _first_vectors(self, slots: NDArray[np.int64]) -> Vectors:
        owners = self._slot_of_passage.values
        passages = np.minimum(owners.searchsorted(slots), len(owners) - 1)
        return np.asarray(self._vectors.values[passages] * (owners[passages] == slots)[:, None])
