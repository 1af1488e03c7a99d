"""One user's search index. It is derived from the record, and catches up before each read."""

import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing
from memloft.search.catalog import Catalog, Restriction
from memloft.search.keywords import KeywordIndex
from memloft.search.query import Query
from memloft.search.ranker import Candidates, candidates
from memloft.search.vectors import VectorIndex
from memloft.storage import analyses, entries, state
from memloft.storage.filters import Selection, View
from memloft.storage.record import Record, Transaction

_BYTES_PER_SPAN = 2 * STORED_INTEGER.itemsize
_TOLERATED_STALE_SLOTS = 1_000


class Index:
    def __init__(self, record: Record, embedder: str) -> None:
        self._record = record
        self._embedder = embedder
        self._lock = threading.Lock()
        self._clear(epoch=None)

    def _clear(self, epoch: int | None) -> None:
        self._epoch = epoch
        self._cursor = 0
        self._catalog = Catalog()
        self._keywords = KeywordIndex()
        self._vectors = VectorIndex()
        # A changed row takes a new slot, and its old slot then points to row 0.
        self._row_in_slot = Growing(np.int64)

    def search(self, query: Query, restriction: Restriction, wanted: int) -> Candidates:
        """At least the `wanted` best rows that pass the restriction, with their signals."""
        # The lock comes first, so that no thread's snapshot is older than the index.
        with self._lock, self._record.read() as transaction:
            if query.vector is not None:
                state.require_embedder(transaction, self._embedder)
            self._catch_up(transaction)
            visible = self._catalog.visible(restriction)
            eligible = visible
            if restriction.selection:
                eligible = np.zeros_like(visible)
                view, selection = restriction.view, restriction.selection
                eligible[entries.matching_numbers(transaction, view, selection)] = True
                eligible &= visible
            counted = visible[self._row_in_slot.values]
            meaning = self._by_row(self._vectors.scores(query.vector), counted)
            keywords = self._by_row(self._keywords.scores(query.terms, counted), counted)
            return candidates(query, self._catalog, meaning, keywords, eligible, wanted)

    def similar_statements(
        self, numbers: Sequence[int], view: View, most: int
    ) -> dict[int, dict[int, float]]:
        """For each row, the nearest other facts and preferences of its space, with their cosines."""
        with self._lock, self._record.read() as transaction:
            self._catch_up(transaction)
            catalog, rows = self._catalog, self._row_in_slot.values
            kinds = [catalog.code("fact"), catalog.code("preference")]
            eligible = catalog.visible(Restriction(view, Selection()))
            eligible &= np.isin(catalog.kind.values, kinds)
            slots, pool = np.flatnonzero(np.isin(rows, numbers)), np.flatnonzero(eligible[rows])
            others, similar = rows[pool], {}
            for number, cosines in zip(
                rows[slots], self._vectors.likeness(slots, pool), strict=True
            ):
                same_space = catalog.space.values[others] == catalog.space.values[number]
                cosines *= same_space & (others != number)
                nearest = [i for i in np.argsort(-cosines)[:most] if cosines[i] > 0]
                similar[int(number)] = {int(others[i]): float(cosines[i]) for i in nearest}
            return similar

    def _by_row(
        self, scores: NDArray[np.float32], counted: NDArray[np.bool_]
    ) -> NDArray[np.float32]:
        by_row = np.zeros(len(self._catalog.live), np.float32)
        by_row[self._row_in_slot.values[counted]] = scores[counted]
        return by_row

    def _catch_up(self, transaction: Transaction) -> None:
        now = state.read(transaction)
        if (now.epoch, now.last_change) == (self._epoch, self._cursor):
            return
        stale = np.count_nonzero(self._row_in_slot.values == 0)
        wasteful = stale > len(self._row_in_slot) // 2 + _TOLERATED_STALE_SLOTS
        if now.epoch != self._epoch or now.last_change < self._cursor or wasteful:
            self._clear(now.epoch)
        removed = analyses.removed_since(transaction, self._cursor)
        changes = analyses.changed_since(transaction, self._cursor)
        # If what follows is interrupted, the next read starts again from nothing.
        self._epoch = None
        self._catalog.make_room(now.last_number)
        self._catalog.live.values[removed] = False
        outdated = [*removed, *(changes.number if changes else ())]
        self._row_in_slot.values[np.isin(self._row_in_slot.values, outdated)] = 0
        if changes:
            self._catalog.put(changes)
            self._row_in_slot.extend(np.array(changes.number))
            self._keywords.extend(changes.terms)
            passage_counts = [len(spans) // _BYTES_PER_SPAN for spans in changes.passages]
            self._vectors.extend(changes.vectors, passage_counts)
        self._epoch, self._cursor = now.epoch, now.last_change
