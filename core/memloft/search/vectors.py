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

    def nearest(self, query: Vectors | None) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """For each slot, the cosine and number of its nearest passage; 0 and -1 if none is near."""
        best, passages = np.zeros(self._slots, np.float32), np.full(self._slots, -1)
        if query is not None and len(self._vectors):
            cosines, slots = self._vectors.values @ query, self._slot_of_passage.values
            np.maximum.at(best, slots, cosines)
            winners = np.flatnonzero(cosines == best[slots])
            passages[slots[winners]] = winners
        return best, passages

    def vectors(self, passages: NDArray[np.int64], dimensions: int) -> Vectors:
        """The vectors of these passages, with zeros for -1."""
        if not len(self._vectors) or not dimensions:
            return np.zeros((len(passages), dimensions), np.float32)
        vectors: Vectors = self._vectors.values[passages]
        vectors[passages < 0] = 0
        return vectors

    def likeness(self, slots: NDArray[np.int64], others: NDArray[np.int64]) -> Vectors:
        """The cosines between two lists of slots, by first passages; 0 for one with no vector."""
        if not len(self._vectors):
            return np.zeros((len(slots), len(others)), np.float32)
        return np.asarray(self._first_vectors(slots) @ self._first_vectors(others).T)

    def _first_vectors(self, slots: NDArray[np.int64]) -> Vectors:
        owners = self._slot_of_passage.values
        passages = np.minimum(owners.searchsorted(slots), len(owners) - 1)
        return np.asarray(self._vectors.values[passages] * (owners[passages] == slots)[:, None])
