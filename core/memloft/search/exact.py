"""The backend that scores every row, in the process."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.analysis import passage_counts
from memloft.search.arrays import Growing, highest
from memloft.search.backend import Mask, Neighbours, Numbers
from memloft.search.keywords import KeywordIndex
from memloft.search.query import Query
from memloft.search.snapshot import Snapshot
from memloft.search.vectors import VectorIndex
from memloft.storage.analyses import Changes
from memloft.storage.record import Transaction

_TOLERATED_STALE_SLOTS = 1_000


class ExactBackend:
    """A changed row takes a new slot, and its old slot then points to row 0."""

    def __init__(self) -> None:
        self.keywords, self.vectors = KeywordIndex(), VectorIndex()
        self.row_in_slot, self.slot_of_row = Growing(np.int64), Growing(np.int64)
        # Slot 0 is empty. It stands for every row that the index lacks.
        self._append(np.zeros(1, np.int64), [b""], [None], [0])

    def update(self, removed: Sequence[int], changes: Changes | None) -> None:
        outdated = np.array([*removed, *(changes.number if changes else ())], np.int64)
        self.slot_of_row.pad_to(int(outdated.max(initial=0)) + 1)
        self.row_in_slot.values[self.slot_of_row.values[outdated]] = 0
        self.slot_of_row.values[outdated] = 0
        if changes:
            numbers = np.array(changes.number)
            self.slot_of_row.values[numbers] = np.arange(len(numbers)) + len(self.row_in_slot)
            self._append(numbers, changes.terms, changes.vectors, passage_counts(changes))

    @property
    def wasteful(self) -> bool:
        stale = np.count_nonzero(self.row_in_slot.values == 0)
        return bool(stale > len(self.row_in_slot) // 2 + _TOLERATED_STALE_SLOTS)

    def match(self, transaction: Transaction, query: Query, visible: Mask) -> "_ExactMatches":
        self.slot_of_row.pad_to(len(visible))
        return _ExactMatches(self, query, visible)

    def similar(
        self, transaction: Transaction, vectors: Vectors, allowed: Mask, most: int
    ) -> list[Neighbours]:
        rows = self.row_in_slot.values
        slots, cosines = self.vectors.likeness(vectors, allowed[rows])
        nearest = [highest(line, most) for line in cosines]
        return [
            Neighbours(rows[slots[i]], line[i]) for i, line in zip(nearest, cosines, strict=True)
        ]

    def save(self, snapshot: Snapshot) -> None:
        snapshot.arrays.update(row_in_slot=self.row_in_slot, slot_of_row=self.slot_of_row)
        self.keywords.save(snapshot)
        self.vectors.save(snapshot)

    def restore(self, snapshot: Snapshot) -> None:
        self.row_in_slot = snapshot.arrays["row_in_slot"]
        self.slot_of_row = snapshot.arrays["slot_of_row"]
        self.keywords.restore(snapshot)
        self.vectors.restore(snapshot)

    def _append(
        self,
        numbers: Numbers,
        terms: Sequence[bytes],
        vectors: Sequence[bytes | None],
        passage_counts: Sequence[int],
    ) -> None:
        self.row_in_slot.extend(numbers)
        self.keywords.extend(terms)
        self.vectors.extend(vectors, passage_counts)


class _ExactMatches:
    def __init__(self, backend: ExactBackend, query: Query, visible: Mask) -> None:
        self._rows, self._slots = backend.row_in_slot.values, backend.slot_of_row.values
        self._vectors = backend.vectors
        self._dimensions = 0 if query.vector is None else len(query.vector)
        self._cosines, self._passages, self._associations = backend.vectors.nearest(
            query.vector, query.associate
        )

        self._keywords = backend.keywords.match(query.terms, visible[self._rows], query.emphasis)
        self.rows_with_term = self._keywords.slots_with_term

    def best(self, allowed: Mask, most: int) -> Numbers:
        allowed_slots = allowed[self._rows]
        both = (self._cosines, self._keywords.scores)
        chosen = [highest(scores * allowed_slots, most) for scores in both]
        return self._rows[np.concatenate(chosen)]

    def associated(self, allowed: Mask, most: int) -> Numbers:
        return self._rows[highest(self._associations * allowed[self._rows], most)]

    def cosines(self, numbers: Numbers) -> NDArray[np.float32]:
        return np.asarray(self._cosines[self._slots[numbers]])

    def vectors(self, numbers: Numbers) -> Vectors:
        return self._vectors.vectors(self._passages[self._slots[numbers]], self._dimensions)

    def counts(self, numbers: Numbers) -> NDArray[np.float32]:
        # Rows that were not asked for all go to one spare line.
        lines = np.full(len(self._rows), len(numbers))
        lines[self._slots[numbers]] = np.arange(len(numbers))
        shape = (len(numbers) + 1, len(self.rows_with_term))
        counts: NDArray[np.float32] = np.zeros(shape, np.float32)
        counts[lines[self._keywords.slots], self._keywords.terms] = self._keywords.counts
        return counts[:-1]
