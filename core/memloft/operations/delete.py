"""Deleting, and removing what was deleted from the files."""

from collections.abc import Sequence
from typing import Unpack

from memloft.errors import UsageError
from memloft.operations.read import own_row, reread
from memloft.operations.scope import Scope
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.types import Deletion


def delete(scope: Scope, entry_id: str) -> Deletion:
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        return _remove(scope, transaction, [reread(scope, transaction, row)])


def forget(scope: Scope, **filters: Unpack[Filters]) -> int:
    selection = Selection.of(filters)
    if not selection:
        raise UsageError(
            "forget needs at least one filter. To remove everything, call loft.erase(user)."
        )
    with scope.write() as transaction:
        rows = entries.select(transaction, scope.view(), selection)
        return len(_remove(scope, transaction, rows).ids)


def erase(scope: Scope) -> None:
    record = scope.services.shelf(scope.user).record
    scope.services.deleted_from.add(scope.user)
    record.erase()
    record.purge()


def compact(scope: Scope) -> None:
    """Deletes what has expired, then removes all deleted bytes from the user's files."""
    with scope.read() as transaction:
        due = entries.expired(transaction, scope.now())
    if due:
        with scope.write() as transaction:
            _remove(scope, transaction, entries.expired(transaction, scope.now()))
    scope.services.shelf(scope.user).record.purge()


def _remove(scope: Scope, transaction: Transaction, rows: Sequence[Row]) -> Deletion:
    ids = tuple(row.entry.id for row in rows)
    if ids:
        entries.remove(transaction, entries.versions(transaction, ids))
        scope.services.deleted_from.add(scope.user)
    return Deletion(ids)
