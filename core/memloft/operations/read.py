"""Reading entries by id or by filter."""

from typing import Unpack

from memloft import checks
from memloft.errors import NotFoundError, UsageError
from memloft.operations.scope import Scope
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.types import Entry


def get(scope: Scope, entry_id: str) -> Entry:
    return _find(scope, entry_id).entry


def history(scope: Scope, entry_id: str) -> list[Entry]:
    entry = get(scope, entry_id)
    with scope.read(entry.user) as transaction:
        return [row.entry for row in entries.versions(transaction, [entry.id])]


def list_entries(
    scope: Scope, *, limit: int | None = None, offset: int = 0, **filters: Unpack[Filters]
) -> list[Entry]:
    limit = None if limit is None else checks.count(limit, "limit")
    offset = checks.count(offset, "offset")
    with scope.read() as transaction:
        rows = entries.select(transaction, scope.view(), Selection.of(filters), limit, offset)
    return [row.entry for row in rows]


def count(scope: Scope, **filters: Unpack[Filters]) -> int:
    with scope.read() as transaction:
        return entries.count(transaction, scope.view(), Selection.of(filters))


def own_row(scope: Scope, entry_id: str) -> Row:
    """The latest version of an entry that this memory may change."""
    row = _find(scope, entry_id)
    if row.entry.user != scope.user:
        raise UsageError(
            f"{row.entry.id} belongs to the shared memory {row.entry.user!r}, which is read-only."
        )
    return row


def reread(scope: Scope, transaction: Transaction, row: Row) -> Row:
    """A row as it is now that the write lock is held."""
    latest = entries.latest(transaction, row.entry.id, scope.view())
    if latest is None:
        raise _not_found(row.entry.id)
    return latest


def _find(scope: Scope, entry_id: str) -> Row:
    entry_id = checks.string(entry_id, "id").strip().lower()
    for user in scope.readable_users:
        with scope.read(user) as transaction:
            if row := entries.latest(transaction, entry_id, scope.view()):
                return row
    raise _not_found(entry_id)


def _not_found(entry_id: str) -> NotFoundError:
    return NotFoundError(f"No memory has the id {entry_id!r:.60}. Search for it to find its id.")
