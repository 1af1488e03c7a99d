"""Exact scores for a few rows, from the record's own vectors and keywords."""

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.analysis import STORED_FLOAT, STORED_INTEGER
from memloft.search.backend import Numbers, Occurrences
from memloft.search.keywords import bm25, emphasis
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
        self._terms = [b""]
        self._vectors = VectorIndex()
        self._vectors.extend([None], [0])
        self._nearest = self._vectors.nearest(None)

    def cosines(self, numbers: Numbers) -> NDArray[np.float32]:
        slots = self._slots(numbers)
        return self._nearest[0][slots]

    def vectors(self, numbers: Numbers) -> Vectors:
        slots = self._slots(numbers)
        return self._vectors.vectors(self._nearest[1][slots], self._dimensions)

    def occurrences(self, numbers: Numbers) -> Occurrences:
        return self._uses(numbers)[0]

    def keywords(
        self, numbers: Numbers, rows_with_term: Numbers, rows: int, average_length: float
    ) -> NDArray[np.float64]:
        uses, lengths = self._uses(numbers)
        pairs, counts = np.unique(uses.row << 32 | uses.term, return_counts=True)
        relative = (lengths / average_length).astype(np.float32)
        weights = emphasis(self._query.is_name)
        return bm25(pairs >> 32, pairs & 0xFFFFFFFF, counts, relative, rows_with_term, rows, weights)

    def _uses(self, numbers: Numbers) -> tuple[Occurrences, Numbers]:
        texts = [self._terms[slot] for slot in self._slots(numbers)]
        lengths = np.fromiter(map(len, texts), np.int64) // STORED_INTEGER.itemsize
        hashes, wanted = np.frombuffer(b"".join(texts), STORED_INTEGER), self._query.terms
        positions = np.flatnonzero(np.isin(hashes, wanted, kind="sort"))
        rows = np.cumsum(lengths).searchsorted(positions, side="right")
        return Occurrences(rows, wanted.searchsorted(hashes[positions]), positions), lengths

    def _slots(self, numbers: Numbers) -> list[int]:
        known, wanted = self._slot_of_row, numbers.tolist()
        if missing := sorted(set(wanted).difference(known)):
            known.update(dict.fromkeys(missing, 0))
            if rows := analyses.searched_by(self._transaction, missing):
                found, terms, vectors = zip(*rows, strict=True)
                known.update(zip(found, range(len(self._terms), 2**62), strict=False))
                self._terms += terms
                size = self._dimensions * STORED_FLOAT.itemsize
                counts = [len(each) // size if each and size else 0 for each in vectors]
                self._vectors.extend(vectors, counts)
                self._nearest = self._vectors.nearest(self._query.vector)
        return [known[number] for number in wanted]
