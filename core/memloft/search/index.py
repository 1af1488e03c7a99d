"""One user's search index. It is derived from the record, and catches up before each read."""

import threading
from collections.abc import Sequence

import numpy as np

from memloft.models.embedder import DEFAULT_MODEL
from memloft.search.backend import Backend
from memloft.search.candidates import Candidates, gather
from memloft.search.catalog import Catalog, Restriction
from memloft.search.exact import ExactBackend
from memloft.search.query import Query
from memloft.storage import analyses, entries, state
from memloft.storage.filters import Selection, View
from memloft.storage.record import Record, Transaction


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
        self._backend: Backend = ExactBackend()

    def speakers(self) -> set[str]:
        """The names that a query may mention."""
        with self._lock, self._record.read() as transaction:
            self._catch_up(transaction)
            return self._catalog.speakers()

    def search(self, query: Query, restriction: Restriction, wanted: int) -> Candidates:
        """At least the `wanted` best rows that pass the restriction, ready to be ranked."""
        # The lock comes first, so that no thread's snapshot is older than the index.
        with self._lock, self._record.read() as transaction:
            if query.vector is not None:
                state.require_embedder(transaction, self._embedder)
            self._catch_up(transaction)
            view, selection = restriction.view, restriction.selection
            eligible = visible = self._catalog.visible(restriction)
            if selection:
                eligible = np.zeros_like(visible)
                eligible[entries.matching_numbers(transaction, view, selection)] = True
                eligible &= visible
            matches = self._backend.match(query, visible)
            return gather(
                query,
                self._catalog,
                matches,
                visible,
                eligible,
                wanted,
                view.now,
                self._embedder == DEFAULT_MODEL,
            )

    def similar_statements(
        self, numbers: Sequence[int], view: View, most: int
    ) -> dict[int, dict[int, float]]:
        """For each row, the nearest other facts and preferences of its space, with cosines."""
        with self._lock, self._record.read() as transaction:
            self._catch_up(transaction)
            catalog = self._catalog
            kinds = [catalog.code("fact"), catalog.code("preference")]
            eligible = catalog.visible(Restriction(view, Selection()))
            others = np.flatnonzero(eligible & np.isin(catalog.kind.values, kinds))
            rows = np.intersect1d(np.array(numbers, np.int64), np.flatnonzero(catalog.live.values))
            similar = {}
            for number, cosines in zip(rows, self._backend.likeness(rows, others), strict=True):
                same_space = catalog.space.values[others] == catalog.space.values[number]
                cosines *= same_space & (others != number)
                nearest = [i for i in np.argsort(-cosines)[:most] if cosines[i] > 0]
                similar[int(number)] = {int(others[i]): float(cosines[i]) for i in nearest}
            return similar

    def _catch_up(self, transaction: Transaction) -> None:
        now = state.read(transaction)
        if (now.epoch, now.last_change) == (self._epoch, self._cursor):
            return
        if now.epoch != self._epoch or now.last_change < self._cursor or self._backend.wasteful:
            self._clear(now.epoch)
        removed = analyses.removed_since(transaction, self._cursor)
        changes = analyses.changed_since(transaction, self._cursor)
        # If what follows is interrupted, the next read starts again from nothing.
        self._epoch = None
        self._catalog.make_room(now.last_number)
        self._catalog.live.values[removed] = False
        if changes:
            self._catalog.put(changes)
        self._backend.update(removed, changes)
        self._epoch, self._cursor = now.epoch, now.last_change
