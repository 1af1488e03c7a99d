"""The backend for large memories. LanceDB draws up a shortlist, and the record scores it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.analysis import passage_counts
from memloft.search.arrays import highest
from memloft.search.backend import Mask, Neighbours, Numbers
from memloft.search.exact import ExactBackend
from memloft.search.keywords import rarity, saturated
from memloft.search.lancedb.frequencies import TermCounts
from memloft.search.lancedb.shortlist import Shortlist
from memloft.search.lancedb.tables import Passages, Texts, run
from memloft.search.query import Query
from memloft.search.snapshot import Snapshot
from memloft.settings.groups import SearchSettings
from memloft.storage.analyses import Changes
from memloft.storage.record import Transaction

_TOLERATED_STALE_ROWS = 1_000
# For each row that is wanted, how many are scored again: LanceDB's vectors are coarse, and its
# BM25 has other constants.
_SCORED_AGAIN = 2
# A longer list costs LanceDB far less than a second query, which a narrower mask would need.
_FEWEST_FETCHED = 400


class LanceBackend:
    """A writer appends changes to the tables. A reader keeps them in an exact backend."""

    def __init__(self, folder: Path, *, writes: bool) -> None:
        self._folder = folder
        self._writes = writes
        self.passages, self.texts, self.counts = Passages(), Texts(), TermCounts()
        self.recent = ExactBackend()
        self._highest_saved = 0

    def restore(self, snapshot: Snapshot) -> None:
        self._folder = self._folder.with_name(snapshot.facts["tables"])
        run(*(each.open(self._folder, snapshot, writes=self._writes) for each in self._tables))
        self.counts.restore(snapshot)
        self._highest_saved = int(self.texts.owners.values.max(initial=0))

    def save(self, snapshot: Snapshot) -> None:
        for table in self._tables:
            run(table.save(snapshot))
        self.counts.save(snapshot)
        snapshot.facts["tables"] = self._folder.name

    def update(self, removed: Sequence[int], changes: Changes | None) -> None:
        outdated = np.array([*removed, *(changes.number if changes else ())], np.int64)
        if len(outdated := outdated[outdated <= self._highest_saved]):
            for owners in (table.owners.values for table in self._tables):
                owners[np.isin(owners, outdated)] = 0
        if not self._writes:
            self.recent.update(removed, changes)
        elif changes:
            numbers = np.array(changes.number, np.int64)
            run(self.texts.append(self._folder, numbers, changes.terms))
            self.counts.add(changes.terms)
            if vectors := b"".join(filter(None, changes.vectors)):
                owners = np.repeat(numbers, passage_counts(changes))
                run(self.passages.append(self._folder, owners, vectors))

    @property
    def wasteful(self) -> bool:
        owners = self.texts.owners.values
        return self._writes and bool(
            len(owners) - np.count_nonzero(owners) > len(owners) // 4 + _TOLERATED_STALE_ROWS
        )

    def match(self, transaction: Transaction, query: Query, visible: Mask) -> "_LanceMatches":
        return _LanceMatches(self, transaction, query, visible)

    def similar(
        self, transaction: Transaction, vectors: Vectors, allowed: Mask, most: int
    ) -> list[Neighbours]:
        found, wordless = [], Query.of("", lambda texts: None, SearchSettings())
        for vector in vectors:
            matches = self.match(transaction, replace(wordless, vector=vector), allowed)
            numbers = matches.best(allowed, most)
            found.append(Neighbours(numbers, matches.cosines(numbers)))
        return found

    @property
    def _tables(self) -> tuple[Passages, Texts]:
        return self.passages, self.texts


class _LanceMatches:
    def __init__(
        self, backend: LanceBackend, transaction: Transaction, query: Query, visible: Mask
    ) -> None:
        self._backend, self._query = backend, query
        self._recent = backend.recent.match(transaction, query, visible)
        self._shortlist = Shortlist(transaction, query)
        self._rows = int(np.count_nonzero(visible))
        self._saved = len(backend.texts.owners)
        # The saved counts take in every space and version, so they are scaled to what is visible.
        share = min(self._rows / max(self._saved, 1), 1)
        saved = np.ceil(backend.counts.of(query.terms) * share).astype(np.int64)
        self.rows_with_term = np.minimum(saved + self._recent.rows_with_term, self._rows)
        # For each table that can answer: how many were asked for, and the owners that came.
        self._fetched = {
            table.name: (0, np.zeros(0, np.int64))
            for table, usable in (
                (backend.passages, query.vector is not None),
                (backend.texts, len(query.terms)),
            )
            if usable and len(table.owners)
        }

    # Some BLAS builds raise this flag on small products of finite numbers.
    @np.errstate(invalid="ignore")
    def best(self, allowed: Mask, most: int) -> Numbers:
        found = np.concatenate([self._recent.best(allowed, most), *self._saved_best(allowed, most)])
        found = np.unique(found)
        lengths = self._shortlist.lengths(found) / self._backend.counts.average_length
        weights = rarity(self.rows_with_term, self._rows) * self._query.emphasis
        keywords = saturated(self.counts(found), lengths[:, None]) @ weights
        return np.concatenate([found[highest(s, most)] for s in (self.cosines(found), keywords)])

    def associated(self, allowed: Mask, most: int) -> Numbers:
        """Among the saved rows, it would take a second query, and so twice the time."""
        return self._recent.associated(allowed, most)

    def cosines(self, numbers: Numbers) -> NDArray[np.float32]:
        return self._shortlist.cosines(numbers)

    def vectors(self, numbers: Numbers) -> Vectors:
        return self._shortlist.vectors(numbers)

    def counts(self, numbers: Numbers) -> NDArray[np.float32]:
        return self._shortlist.counts(numbers)

    def _saved_best(self, allowed: Mask, most: int) -> list[Numbers]:
        """Asks for ever longer lists, until enough of them is allowed."""
        count = int(np.count_nonzero(allowed))
        length = max(2 * most * self._saved // max(count, 1), 4 * most, _FEWEST_FETCHED)
        while count:
            passing, short = [], []
            for name, (asked, owners) in self._fetched.items():
                # Each row once, best first: the passages of one long text can fill a list.
                kept = list(dict.fromkeys(owners[allowed[owners]].tolist()))
                passing.append(np.array(kept[: most * _SCORED_AGAIN], np.int64))
                if len(owners) == asked and len(kept) < min(most, count):
                    short.append(name)
            if not short:
                return passing
            length = max(length, *(4 * self._fetched[name][0] for name in short))
            if length > _FEWEST_FETCHED and count <= length // 2:
                return [np.flatnonzero(allowed)]
            self._fetch(short, length)
        return []

    def _fetch(self, names: Sequence[str], length: int) -> None:
        backend, query = self._backend, self._query
        # Words that count for little, such as a speaker's name, would fill the list.
        terms = query.terms[query.emphasis == query.emphasis.max(initial=0)]
        calls = [
            backend.passages.best(query.vector, length)
            if name == "passages" and query.vector is not None
            else backend.texts.best(terms, length)
            for name in names
        ]
        self._fetched |= {name: (length, own) for name, own in zip(names, run(*calls), strict=True)}
