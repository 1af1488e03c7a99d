"""The conversation around an entry."""

from memloft import checks
from memloft.entries import read
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.types import Entry


def around(scope: Scope, entry_id: str, *, before: int = 5, after: int = 5) -> list[Entry]:
    counts = checks.count(before, "before"), checks.count(after, "after")
    row = read.find(scope, entry_id)
    with scope.read(row.entry.user) as transaction:
        message = entries.by_numbers(transaction, [row.parent or 0]).get(row.parent or 0)
        # A rule for all projects is seen in spaces where its conversation is not.
        if message and not message.hidden and scope.view().sees(message.entry.space):
            row = message
        is_in_one = row.entry.kind == "message" or (row.entry.session and not row.parent)
        rows = entries.around(transaction, row, scope.view(), *counts) if is_in_one else [row]
        return read.with_status(scope, transaction, rows)
