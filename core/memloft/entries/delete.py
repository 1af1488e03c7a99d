"""Deleting, and removing what was deleted from the files."""

from collections.abc import Callable
from contextlib import suppress

from memloft.entries import spool
from memloft.entries.echoes import search as echoes
from memloft.entries.echoes.confirmations import Confirmations
from memloft.entries.read import own_row, repeats, reread, same_statements
from memloft.entries.removal import remove
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.storage import entries, sayings
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.types import Deletion


def delete(
    scope: Scope, entry_id: str, *, preview: bool = False, in_a_turn: bool = False
) -> Deletion:
    """With `in_a_turn`, a model is deleting it, and its reply is still to be stored."""
    spool.drain(scope)
    seen = own_row(scope, entry_id)
    found = echoes.find(scope, seen)

    def work(transaction: Transaction) -> Deletion:
        rows = repeats(scope, transaction, reread(scope, transaction, seen))
        # One that another writer has reworded meanwhile is no longer an echo.
        now = entries.by_numbers(transaction, [each.number for each in found.rows])
        for echo in found.rows:
            if (row := now.get(echo.number)) and row.entry.text == echo.entry.text:
                rows += same_statements(scope, transaction, row)
        return remove(scope, transaction, rows, phrases=found.phrases)

    deletion = _carry_out(scope, work, preview)
    if in_a_turn:
        Confirmations.of(scope.services).watch(scope, found.sources)
    return deletion


def forget(scope: Scope, filters: Filters, *, preview: bool = False) -> Deletion:
    selection = Selection.for_removal(filters)
    spool.drain(scope)

    def work(transaction: Transaction) -> Deletion:
        view = scope.view()
        seen = entries.select(transaction, view, selection, demoted=True)
        rows = [row for row in seen if view.space is None or row.entry.space in view.spaces]
        repeated = sayings.stored(transaction, [row.number for row in rows])
        doomed, narrowed = [], []
        for row in rows:
            said = repeated.get(row.number, [])
            left = [each for each in said if not sayings.covers(selection, row.entry, each)]
            if not sayings.any_lasts(left, view.now):
                doomed.append(row)
            elif len(left) < len(said):
                narrowed.append((row, left))
        return remove(scope, transaction, doomed, narrowed=narrowed)

    return _carry_out(scope, work, preview)


class _Undone(Exception):
    """Ends a preview's transaction."""


def _carry_out(scope: Scope, work: Callable[[Transaction], Deletion], preview: bool) -> Deletion:
    """A preview does the very same and undoes it, so that the two cannot differ."""
    with suppress(_Undone), scope.write() as transaction:
        deletion = work(transaction)
        if preview:
            raise _Undone
    return deletion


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
