"""Deleting, and removing what was deleted from the files."""

from typing import Unpack

from memloft.errors import UsageError
from memloft.operations import documents
from memloft.operations.read import own_row, reread
from memloft.operations.removal import remove
from memloft.operations.scope import Scope
from memloft.storage import entries
from memloft.storage.filters import Filters, Selection
from memloft.types import Deletion


def delete(scope: Scope, entry_id: str) -> Deletion:
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        return remove(scope, transaction, [reread(scope, transaction, row)])


def forget(scope: Scope, **filters: Unpack[Filters]) -> int:
    selection = Selection.of(filters)
    if not selection:
        raise UsageError(
            "forget needs at least one filter. To remove everything, call loft.erase(user)."
        )
    with scope.write() as transaction:
        rows = entries.select(transaction, scope.view(), selection)
        return len(remove(scope, transaction, rows).ids)


def erase(scope: Scope) -> None:
    scope.services.deleted_from.add(scope.user)
    scope.services.visits.take(scope.user)
    scope.services.store.spool(scope.user).clear()
    scope.services.shelf(scope.user).record.erase()
    scope.services.purge(scope.user)


def compact(scope: Scope, *, patient: bool = False) -> None:
    """Deletes what has expired, then removes all deleted bytes from the user's files.

    Args:
        patient: Put off a purge that only overwritten documents are owed.
    """
    documents.remove_expired(scope)
    with scope.read() as transaction:
        due = entries.expired(transaction, scope.now())
    if due:
        with scope.write() as transaction:
            remove(scope, transaction, entries.expired(transaction, scope.now()))
    if not (patient and documents.purge_can_wait(scope)):
        scope.services.purge(scope.user)
