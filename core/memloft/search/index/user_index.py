"""One user's search index. It is derived from the record, and catches up before each read."""

import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np
from filelock import Timeout

from memloft.errors import MemloftWarning, StoreError
from memloft.search.catalog import Restriction
from memloft.search.exact import ExactBackend
from memloft.search.index.contents import Contents
from memloft.search.index.files import IndexFiles, Kind
from memloft.search.index.sharing import sharing_keywords
from memloft.search.index.similar import similar_statements
from memloft.search.lancedb import extra
from memloft.search.query import Query
from memloft.search.ranking.candidates import Candidates, gather
from memloft.search.snapshot import DamagedIndex
from memloft.storage import analyses, entries, sayings, state
from memloft.storage.filters import Selection, View
from memloft.storage.record import Record, Transaction

T = TypeVar("T")

_ROWS_SAVED_AT_ONCE = 1_000
_MOST_ROWS_BESIDE_LANCEDB = 10_000
_TRIES = 5
_UNTIL_IT_IS_FREE = -1


def _unsaved_rows_allowed(kind: Kind, saved_rows: int) -> int:
    """Beyond this, a read saves the index. Consolidation usually gets there first."""
    if kind == "lancedb":
        return min(saved_rows, _MOST_ROWS_BESIDE_LANCEDB)
    return max(saved_rows // 50, _ROWS_SAVED_AT_ONCE)


class Index:
    """With no folder it lives in the process alone, and is exact."""

    def __init__(
        self,
        record: Record,
        folder: Path | None = None,
        kind: Kind | Literal["auto"] = "auto",
    ) -> None:
        self._record = record
        self._files = IndexFiles(folder, record) if folder else None
        self._wanted = kind
        self._can_save = True
        # The disk has refused a save, and may take the next. A faulty LanceDB is not tried again.
        self._was_refused = False
        self._lock = threading.Lock()
        self._contents: Contents | None = None
        self._kind: Kind = "exact"
        self._stamp: object = None
        # How many more changed rows the contents take in before they are opened again.
        self._room = 0

    def speakers(self) -> set[str]:
        """The names that a query may mention."""
        return self._answer(lambda transaction, contents: contents.catalog.speakers())

    def search(self, query: Query, restriction: Restriction, wanted: int) -> Candidates:
        """At least the `wanted` best rows that pass the restriction, ready to be ranked."""

        def work(transaction: Transaction, contents: Contents) -> Candidates:
            if query.vector is not None:
                state.require_embedder(transaction, query.embedder)
            view, selection, catalog = restriction.view, restriction.selection, contents.catalog
            visible = catalog.visible(restriction)
            if restriction.hidden:
                mask = visible.mask.copy()
                mask[[r.number for r in entries.versions(transaction, restriction.hidden)]] = False
                visible = visible._replace(mask=mask)
            eligible = catalog.narrowed(visible.mask, selection)
            if selection.since or selection.until:
                said_again = np.zeros_like(eligible)
                said_again[sayings.numbers_in_period(transaction, selection)] = True
                timeless = replace(selection, since=None, until=None)
                eligible = eligible | catalog.narrowed(visible.mask & said_again, timeless)
            if labels := Selection(tags=selection.tags, where=selection.where):
                labelled = np.zeros_like(eligible)
                labelled[entries.matching_numbers(transaction, view, labels)] = True
                eligible = eligible & labelled
            matches = contents.backend.match(transaction, query, visible.mask)
            texts_of = partial(entries.texts, transaction)
            return gather(query, catalog, matches, visible, eligible, wanted, view.now, texts_of)

        return self._answer(work)

    def similar_statements(
        self, numbers: Sequence[int], view: View, most: int
    ) -> dict[int, dict[int, float]]:
        """For each row, the nearest other facts and preferences of its space, with cosines."""
        return self._answer(partial(similar_statements, numbers, view, most))

    def sharing_keywords(
        self, text: str, weights: Mapping[str, float], most: int
    ) -> dict[int, float]:
        """The `most` best rows of any space or version, with the weight of the terms they share."""
        return self._answer(partial(sharing_keywords, text, weights, most))

    def save(self) -> None:
        """Saves what has changed if that is much, so that no read has to. Reads go on meanwhile."""
        files, retries = self._files, self._was_refused
        if not (files and (self._can_save or retries)):
            return
        kind = self._kind_to_save()
        rows = _MOST_ROWS_BESIDE_LANCEDB // 2 if kind == "lancedb" else _ROWS_SAVED_AT_ONCE
        if retries or self._is_behind(files.cursor(kind), rows):
            # If it cannot be saved, the next read finds that out too, and says so.
            with suppress(DamagedIndex, OSError):
                with files.locked(0):
                    files.save(kind)
                if retries:
                    with self._lock:
                        self._can_save, self._was_refused, self._contents = True, False, None

    def purge(self, timeout: float) -> None:
        """Removes from the files whatever has left the record."""
        files = self._files
        if not (files and files.folder.is_dir()):
            return
        with self._record.read() as transaction:
            owed = state.read(transaction).purge_owed
        try:
            if not (owed or files.with_traces() or files.has_leftovers()):
                return
            with files.locked(timeout):
                doomed = files.with_traces()
                # LanceDB's own clean-up leaves the bytes of a few deleted rows in place. The
                # old tables serve reads until the new ones are ready.
                if "lancedb" in doomed and self._kind_wanted() == "lancedb":
                    with suppress(DamagedIndex, OSError):
                        files.save("lancedb", afresh=True)
                        doomed.remove("lancedb")
                files.drop(doomed)
        except OSError as error:
            reason = "another process is writing it" if isinstance(error, Timeout) else error
            raise StoreError(
                f"Deleted entries may still be in the index {files.folder} ({reason}). "
                "Compact the store again later."
            ) from error

    def _answer(self, work: Callable[[Transaction, Contents], T]) -> T:
        # The lock comes first, so that no thread's view of the record is older than the index.
        with self._lock:
            damaged = False
            for tries_left in reversed(range(_TRIES)):
                try:
                    return self._try(work, damaged)
                except DamagedIndex as error:
                    # Files that another process has just replaced are not damaged.
                    was_rebuilt, damaged = damaged, self._stamp == self._saved_stamp()
                    self._contents = None
                    if (was_rebuilt and damaged) or not tries_left:
                        self._stop_saving(error)
                        break
            return self._try(work, damaged=False)

    def _try(self, work: Callable[[Transaction, Contents], T], damaged: bool) -> T:
        if self._contents:
            with self._record.read() as transaction:
                now = state.read(transaction)
                if self._can_go_on(transaction, self._contents, now):
                    return work(transaction, self._caught_up(transaction, now))
        self._contents = None
        self._open(damaged)
        with self._record.read() as transaction:
            return work(transaction, self._caught_up(transaction, state.read(transaction)))

    def _can_go_on(self, transaction: Transaction, contents: Contents, now: state.State) -> bool:
        if not contents.follows(now):
            return False
        if self._kind == "lancedb" and self._stamp != self._saved_stamp():
            return False
        if now.last_change != contents.cursor:
            self._room -= analyses.count_since(transaction, contents.cursor, self._room + 1)
        return self._room >= 0

    def _caught_up(self, transaction: Transaction, now: state.State) -> Contents:
        # Taken out meanwhile: if this is interrupted, the next read opens the index again.
        contents, self._contents = self._contents, None
        if not (contents and contents.follows(now)):
            contents = Contents.empty(transaction, ExactBackend())
        if contents.cursor != now.last_change:
            contents.catch_up(transaction, now)
        self._contents = contents
        return contents

    def _open(self, damaged: bool) -> None:
        """Loads the saved index, after saving it if it is missing or far behind."""
        self._kind, files = self._kind_wanted(), self._files
        if files and self._can_save:
            if not damaged:
                self._load(files)
            missing = self._contents is None
            if self._is_behind(self._contents.cursor if self._contents else 0, self._allowed()):
                try:
                    with files.locked(_UNTIL_IT_IS_FREE if missing and self._is_large else 0):
                        # Whoever held the lock may have just made it again.
                        unusable = missing and self._stamp == self._saved_stamp()
                        files.save(self._kind, afresh=unusable)
                        self._load(files)
                except Timeout:
                    pass  # Whoever holds the lock is saving it.
                except (DamagedIndex, OSError) as error:
                    self._stop_saving(error)
                    self._was_refused = True
        # An empty memory has not chosen its kind yet.
        self._room = self._allowed() if self._is_behind(0, by_more_than=0) else 0

    def _load(self, files: IndexFiles) -> None:
        # The old contents go first, so that two are never in memory.
        self._stamp, self._contents = files.stamp(self._kind), None
        self._contents = files.load(self._kind)

    @property
    def _is_large(self) -> bool:
        return self._kind == "lancedb"

    def _allowed(self) -> int:
        saved = np.count_nonzero(self._contents.catalog.live.values) if self._contents else 0
        return _unsaved_rows_allowed(self._kind, int(saved))

    def _kind_wanted(self) -> Kind:
        return self._kind_to_save() if self._files and self._can_save else "exact"

    def _kind_to_save(self) -> Kind:
        if self._wanted == "exact":
            return "exact"
        fewest = extra.LARGE_MEMORY if self._wanted == "auto" else 1
        with self._record.read() as transaction:
            is_large = analyses.has_at_least(transaction, fewest)
        return "lancedb" if is_large and extra.is_installed() else "exact"

    def _is_behind(self, cursor: int, by_more_than: int) -> bool:
        with self._record.read() as transaction:
            return analyses.count_since(transaction, cursor, by_more_than + 1) > by_more_than

    def _saved_stamp(self) -> object:
        return self._files and self._files.stamp(self._kind)

    def _stop_saving(self, error: Exception) -> None:
        if self._is_large:
            warnings.warn(
                f"The index could not be saved, so all of it is kept in memory. {error}",
                MemloftWarning,
                stacklevel=1,
            )
        self._can_save, self._kind, self._contents = False, "exact", None
