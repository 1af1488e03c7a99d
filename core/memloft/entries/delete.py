"""Deleting, and removing what was deleted from the files."""

from typing import Unpack

from memloft.entries import spool
from memloft.entries.read import own_row, reread, same_statements
from memloft.entries.removal import remove
from memloft.errors import UsageError
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.filters import Filters, Selection
from memloft.types import Deletion


def delete(scope: Scope, entry_id: str) -> Deletion:
    spool.drain(scope)
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        return remove(scope, transaction, same_statements(scope, transaction, row))


def forget(scope: Scope, **filters: Unpack[Filters]) -> int:
    selection = Selection.of(filters)
    if not selection:
        raise UsageError(
            "forget needs at least one filter. To remove everything, call loft.erase(user)."
        )
    spool.drain(scope)
    with scope.write() as transaction:
        rows = entries.select(transaction, scope.view(), selection, demoted=True)
        return len(remove(scope, transaction, rows).ids)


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
