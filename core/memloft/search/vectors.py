"""Cosine search over every passage, in the process."""

from collections.abc import Sequence

import numkong
import numpy as np
from numpy.typing import NDArray

from memloft.models.cores import one_blas_thread
from memloft.models.embedder import Vectors
from memloft.search.analysis import decode_vectors
from memloft.search.arrays import Growing
from memloft.search.snapshot import Snapshot


class VectorIndex:
    """Texts are appended in slots, each with any number of passages.

    Vectors are held in 8 bits, since a scan takes as long as reading them from memory does.
    That moves a cosine by about 0.0005.
    """

    def __init__(self) -> None:
        self._codes, self._scales = Growing(np.int8), Growing(np.float32)
        self._slot_of_passage = Growing(np.int64)
        self._slots = 0

    def extend(self, texts: Sequence[bytes | None], counts: Sequence[int]) -> None:
        if passages := sum(counts):
            codes, scales = quantise(decode_vectors(b"".join(filter(None, texts)), passages))
            self._codes.extend(codes)
            self._scales.extend(scales)
            self._slot_of_passage.extend(np.repeat(np.arange(len(texts)), counts) + self._slots)
        self._slots += len(texts)

    def nearest(
        self, query: Vectors | None, associate: Vectors | None = None
    ) -> tuple[NDArray[np.float32], NDArray[np.int64], NDArray[np.float32]]:
        """For each slot, the cosine and number of its nearest passage; 0 and -1 if none is near.

        Then that passage's cosine with `associate`, which one scan gives too.
        """
        best, passages = np.zeros(self._slots, np.float32), np.full(self._slots, -1)
        associations = np.zeros(self._slots, np.float32)
        if query is not None and len(self._codes):
            codes, scales = quantise(np.array([query] if associate is None else [query, associate]))
            products = np.asarray(numkong.cdist(codes, self._codes.values, "dot"), np.float32)
            products *= self._scales.values
            cosines, slots = products[0] * scales[0], self._slot_of_passage.values
            np.maximum.at(best, slots, cosines)
            winners = np.flatnonzero(cosines == best[slots])
            passages[slots[winners]] = winners
            if associate is not None:
                associations[slots[winners]] = products[1, winners] * scales[1]
        return best, passages, associations

    def vectors(self, passages: NDArray[np.int64], dimensions: int) -> Vectors:
        """The vectors of these passages, with zeros for -1."""
        if not len(self._codes) or not dimensions:
            return np.zeros((len(passages), dimensions), np.float32)
        vectors = self._codes.values.take(passages, axis=0).astype(np.float32)
        vectors *= (self._scales.values[passages] * (passages >= 0))[:, None]
        return vectors

    def likeness(
        self, vectors: Vectors, allowed: NDArray[np.bool_]
    ) -> tuple[NDArray[np.int64], Vectors]:
        """The allowed slots that have vectors, and each vector's cosines with their first."""
        owners = self._slot_of_passage.values
        passages = np.flatnonzero(allowed[owners] & (np.diff(owners, prepend=-1) > 0))
        with one_blas_thread():
            return owners[passages], vectors @ self.vectors(passages, vectors.shape[1]).T

    def save(self, snapshot: Snapshot) -> None:
        snapshot.arrays.update(
            codes=self._codes, scales=self._scales, slot_of_passage=self._slot_of_passage
        )
        snapshot.facts["slots"] = self._slots

    def restore(self, snapshot: Snapshot) -> None:
        self._codes, self._scales = snapshot.arrays["codes"], snapshot.arrays["scales"]
        self._slot_of_passage = snapshot.arrays["slot_of_passage"]
        self._slots = snapshot.facts["slots"]


def quantise(vectors: Vectors) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Each vector in 8 bits, and the factor that gives it a length of 1 again."""
    peaks = np.abs(vectors).max(axis=1, keepdims=True)
    rounded = np.rint(vectors * (127 / np.maximum(peaks, 1e-12)))
    return rounded.astype(np.int8), 1 / np.sqrt(np.maximum(np.vecdot(rounded, rounded), 1))
