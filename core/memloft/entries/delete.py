"""Deleting, and removing what was deleted from the files."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from memloft.entries import spool
from memloft.entries.echoes import search as echoes
from memloft.entries.echoes.confirmations import Confirmations
from memloft.entries.read import own_row, repeats, reread, same_statements
from memloft.entries.removal import remove
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.storage import entries, sayings
from memloft.storage.entries import Row
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.storage.sayings import Saying
from memloft.types import Deletion

_Result = TypeVar("_Result")


class WithEchoes:
    """Entries to delete, and their echoes. Finding those runs models, so it precedes the lock."""

    def __init__(self, scope: Scope, entry_ids: Iterable[str]) -> None:
        self._scope = scope
        self._seen = [own_row(scope, each) for each in entry_ids]
        self._found = [echoes.find(scope, row) for row in self._seen]
        self.sources = [source for each in self._found for source in each.sources]

    def remove(self, transaction: Transaction) -> Deletion:
        scope, rows, phrases = self._scope, [], defaultdict[str, set[str]](set)
        for seen, found in zip(self._seen, self._found, strict=True):
            rows += repeats(scope, transaction, reread(scope, transaction, seen))
            # One that another writer has reworded meanwhile is no longer an echo.
            now = entries.by_numbers(transaction, [each.number for each in found.rows])
            for echo in found.rows:
                if (row := now.get(echo.number)) and row.entry.text == echo.entry.text:
                    rows += same_statements(scope, transaction, row)
            for entry_id, own in found.phrases.items():
                phrases[entry_id] |= own
        return remove(scope, transaction, rows, phrases=phrases)


def delete(
    scope: Scope, entry_id: str, *, preview: bool = False, in_a_turn: bool = False
) -> Deletion:
    """With `in_a_turn`, a model is deleting it, and its reply is still to be stored."""
    spool.drain(scope)
    doomed = WithEchoes(scope, [entry_id])
    deletion = carry_out(scope, doomed.remove, lambda result: not preview)
    if in_a_turn:
        Confirmations.of(scope.services).watch(scope, doomed.sources)
    return deletion


def forget(scope: Scope, filters: Filters, *, preview: bool = False) -> Deletion:
    selection = Selection.for_removal(filters)
    spool.drain(scope)

    def work(transaction: Transaction) -> Deletion:
        view = scope.view()
        seen = entries.select(transaction, view, selection, demoted=True)
        rows = [row for row in seen if view.space is None or row.entry.space in view.spaces]
        doomed, narrowed = covered(scope, transaction, selection, rows)
        return remove(scope, transaction, doomed, narrowed=narrowed)

    return carry_out(scope, work, lambda result: not preview)


def covered(
    scope: Scope, transaction: Transaction, selection: Selection, rows: Sequence[Row]
) -> tuple[list[Row], list[tuple[Row, list[Saying]]]]:
    """Those that go whole, and those that stay, each with the sayings that it keeps."""
    repeated, now = sayings.stored(transaction, [row.number for row in rows]), scope.now()
    doomed, narrowed = [], []
    for row in rows:
        said = repeated.get(row.number, [])
        left = [each for each in said if not sayings.covers(selection, row.entry, each)]
        if not sayings.any_lasts(left, now):
            doomed.append(row)
        elif len(left) < len(said):
            narrowed.append((row, left))
    return doomed, narrowed


class _Undone(Exception):
    """Ends a preview's transaction."""


def carry_out(
    scope: Scope, work: Callable[[Transaction], _Result], stands: Callable[[_Result], bool]
) -> _Result:
    """A preview does the very same and undoes it, so that the two cannot differ."""
    with suppress(_Undone), scope.write() as transaction:
        result = work(transaction)
        if not stands(result):
            raise _Undone
    return result


def erase(scope: Scope) -> None:
    scope.services.purging.owe(scope.user)
    for feature in features(scope):
        feature.erase(scope.user)
    scope.services.store.local.spool(scope.user).clear()
    scope.services.users.open(scope.user).record.erase()
    scope.services.purging.purge(scope.user)


def compact(scope: Scope, *, patient: bool = False) -> None:
    """Deletes what has expired, then removes all deleted bytes from the user's files.

    Args:
        patient: Put off a purge that only overwritten documents are owed.
    """
    for feature in features(scope):
        feature.expire(scope)
    if not (patient and purge_can_wait(scope)):
        scope.services.purging.purge(scope.user)


def purge_can_wait(scope: Scope) -> bool:
    return any(feature.purge_can_wait(scope) for feature in features(scope))


def remove_expired(scope: Scope) -> None:
    with scope.read() as transaction:
        due = entries.expired(transaction, scope.now())
    if due:
        with scope.write() as transaction:
            remove(scope, transaction, entries.expired(transaction, scope.now()))
