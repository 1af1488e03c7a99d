"""The user's own word on what belongs in the brief."""

from memloft.brief import sql
from memloft.entries import spool
from memloft.entries.read import own_row, reread, with_status
from memloft.errors import UsageError
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Entry


def pin(scope: Scope, entry_id: str) -> Entry:
    spool.drain(scope)
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        (entry,) = with_status(scope, transaction, [row])
        if entry.replaced_by:
            raise UsageError(
                f"{entry.id} has been replaced by {entry.replaced_by}, and the brief holds nothing "
                "outdated. Pin that one, or reinstate this one first."
            )
        sql.pin(transaction, row.number, entry.version)
    return entry


def unpin(scope: Scope, entry_id: str) -> Entry:
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        drawn = entries.drawn_from(transaction, [row.number])
        sql.unpin(transaction, [each.number for each in (row, *drawn)])
        return with_status(scope, transaction, [row])[0]


def pinned(scope: Scope, transaction: Transaction) -> list[Row]:
    """What a model has reworded since it was pinned is no longer what the user vouched for."""
    versions, view = sql.pins(transaction), scope.view()
    return [
        row
        for row in entries.by_numbers(transaction, versions).values()
        if row.entry.source == "user" or row.entry.version == versions[row.number]
        if not row.hidden and entries.latest(transaction, row.entry.id, view)
    ]


def pinned_entries(scope: Scope) -> list[Entry]:
    with scope.read() as transaction:
        return with_status(scope, transaction, pinned(scope, transaction))
