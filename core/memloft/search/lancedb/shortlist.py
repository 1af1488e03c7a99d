"""Exact scores for a few rows, from the record's own vectors and keywords."""

from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.analysis import STORED_FLOAT, STORED_INTEGER
from memloft.search.backend import Numbers
from memloft.search.query import Query
from memloft.search.vectors import VectorIndex
from memloft.storage import analyses
from memloft.storage.record import Transaction


class Shortlist:
    """Reads each row when it is first asked about. A row that the record lacks matches nothing."""

    def __init__(self, transaction: Transaction, query: Query) -> None:
        self._transaction, self._query = transaction, query
        self._dimensions = 0 if query.vector is None else len(query.vector)
        self._slot_of_row: dict[int, int] = {}
        # Slot 0 stands for every row that the record lacks.
        self._counts: NDArray[np.float32] = np.zeros((1, len(query.terms)), np.float32)
        self._lengths: NDArray[np.float32] = np.zeros(1, np.float32)
        self._vectors = VectorIndex()
        self._vectors.extend([None], [0])
        self._nearest = self._vectors.nearest(None)

    def cosines(self, numbers: Numbers) -> NDArray[np.float32]:
        slots = self._slots(numbers)
        return self._nearest[0][slots]

    def vectors(self, numbers: Numbers) -> Vectors:
        slots = self._slots(numbers)
        return self._vectors.vectors(self._nearest[1][slots], self._dimensions)

    def counts(self, numbers: Numbers) -> NDArray[np.float32]:
        slots = self._slots(numbers)
        return self._counts[slots]

    def lengths(self, numbers: Numbers) -> NDArray[np.float32]:
        slots = self._slots(numbers)
        return self._lengths[slots]

    def _slots(self, numbers: Numbers) -> Numbers:
        known, wanted = self._slot_of_row, numbers.tolist()
        if missing := sorted(set(wanted).difference(known)):
            known.update(dict.fromkeys(missing, 0))
            if rows := analyses.searched_by(self._transaction, missing):
                found, terms, vectors = zip(*rows, strict=True)
                known.update(zip(found, count(len(self._lengths)), strict=False))
                self._count(terms)
                size = self._dimensions * STORED_FLOAT.itemsize
                self._vectors.extend(
                    vectors, [len(v) // size if v and size else 0 for v in vectors]
                )
                self._nearest = self._vectors.nearest(self._query.vector)
        return np.fromiter(map(known.__getitem__, wanted), np.int64)

    def _count(self, texts: Sequence[bytes]) -> None:
        lengths = np.fromiter(map(len, texts), np.int64) // STORED_INTEGER.itemsize
        hashes, ends = np.frombuffer(b"".join(texts), STORED_INTEGER), np.cumsum(lengths)
        counts = np.zeros((len(texts), len(self._query.terms)), np.float32)
        terms, positions = np.nonzero(self._query.terms[:, None] == hashes)
        np.add.at(counts, (ends.searchsorted(positions, side="right"), terms), 1)
        self._counts = np.concatenate([self._counts, counts])
        self._lengths = np.concatenate([self._lengths, lengths], dtype=np.float32)
