"""Exact cosine search over passages, in the process."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.models.cores import one_blas_thread
from memloft.models.embedder import Vectors
from memloft.search.analysis import STORED_FLOAT
from memloft.search.arrays import Growing
from memloft.search.snapshot import Snapshot


class VectorIndex:
    """Texts are appended in slots, each with any number of passages."""

    def __init__(self) -> None:
        self._vectors = Growing(np.float32)
        self._slot_of_passage = Growing(np.int64)
        self._slots = 0

    def extend(self, texts: Sequence[bytes | None], counts: Sequence[int]) -> None:
        if passages := sum(counts):
            stored = np.frombuffer(b"".join(filter(None, texts)), STORED_FLOAT).reshape(
                passages, -1
            )
            widen(stored, self._vectors.reserve(stored.shape))
            self._slot_of_passage.extend(np.repeat(np.arange(len(texts)), counts) + self._slots)
        self._slots += len(texts)

    def nearest(self, query: Vectors | None) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """For each slot, the cosine and number of its nearest passage; 0 and -1 if none is near."""
        best, passages = np.zeros(self._slots, np.float32), np.full(self._slots, -1)
        if query is not None and len(self._vectors):
            # With `@`, BLAS would wake its threads, and on a busy machine wait long for them.
            cosines, slots = np.vecdot(self._vectors.values, query), self._slot_of_passage.values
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

    def likeness(
        self, vectors: Vectors, allowed: NDArray[np.bool_]
    ) -> tuple[NDArray[np.int64], Vectors]:
        """The allowed slots that have vectors, and each vector's cosines with their first."""
        owners = self._slot_of_passage.values
        passages = np.flatnonzero(allowed[owners] & (np.diff(owners, prepend=-1) > 0))
        others = self._vectors.values[passages].reshape(len(passages), vectors.shape[1])
        with one_blas_thread():
            return owners[passages], vectors @ others.T

    def save(self, snapshot: Snapshot) -> None:
        snapshot.arrays.update(vectors=self._vectors, slot_of_passage=self._slot_of_passage)
        snapshot.facts["slots"] = self._slots

    def restore(self, snapshot: Snapshot) -> None:
        self._vectors = snapshot.arrays["vectors"]
        self._slot_of_passage = snapshot.arrays["slot_of_passage"]
        self._slots = snapshot.facts["slots"]


def widen(halves: NDArray[np.float16], into: Vectors) -> None:
    """Converts finite 16-bit floats by moving their bits, several times faster than `astype`."""
    bits = into.view(np.int32)
    np.left_shift(halves.view("<i2"), 13, out=bits, dtype=np.int32)
    bits &= ~0x70000000
    into *= np.float32(2.0**112)
