"""Deleting, and removing what was deleted from the files."""

from typing import Unpack

from memloft.entries import spool
from memloft.entries.read import own_row, reread, with_status
from memloft.entries.removal import remove
from memloft.entries.write import metadata_agrees
from memloft.errors import UsageError
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Deletion


def delete(scope: Scope, entry_id: str) -> Deletion:
    spool.drain(scope)
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        return remove(scope, transaction, [row, *_repeats(scope, transaction, row)])


def _repeats(scope: Scope, transaction: Transaction, row: Row) -> list[Row]:
    """The same statement from other times. Search showed them as one, so they go as one."""
    entry = row.entry
    same = entries.with_fingerprint(transaction, row.fingerprint, scope.view())
    stale = {e.id: bool(e.replaced_by) for e in with_status(scope, transaction, same)}
    return [
        other
        for other in same
        if other.entry.kind in STATEMENT_KINDS
        and (other.entry.space, other.entry.speaker) == (entry.space, entry.speaker)
        and stale[other.entry.id] == stale[entry.id]
        and metadata_agrees(other.entry, entry)
    ]


def forget(scope: Scope, **filters: Unpack[Filters]) -> int:
    selection = Selection.of(filters)
    if not selection:
        raise UsageError(
            "forget needs at least one filter. To remove everything, call loft.erase(user)."
        )
    spool.drain(scope)
    with scope.write() as transaction:
        rows = entries.select(transaction, scope.view(), selection)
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
