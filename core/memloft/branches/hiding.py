"""Takes entries out of recall and puts them back, with what was drawn from them."""

from collections.abc import Iterable
from dataclasses import replace

from memloft.branches import edits, sql
from memloft.branches.sql import Node
from memloft.entries import removal
from memloft.replacement import linking
from memloft.replacement.sql import reinstatements
from memloft.runtime.scope import Scope
from memloft.storage import entries, sayings
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.tiers import paging
from memloft.tiers.sql import pages
from memloft.types import STATEMENT_KINDS


def save(scope: Scope, transaction: Transaction, nodes: Iterable[Node]) -> None:
    """Stores nodes, and hides or shows their entries to match."""
    nodes = list(nodes)
    sql.put(transaction, nodes)
    rows = entries.by_numbers(transaction, [node.number for node in nodes])
    left, live = (
        [rows[n.number] for n in nodes if n.live == e and n.number in rows] for e in (0, 1)
    )
    gone, back = (_with_facts(transaction, each) for each in (left, live))
    if gone := [row for row in gone if not (row.hidden or _stands_alone(transaction, row))]:
        numbers = [row.number for row in gone]
        entries.set_hidden(transaction, gone, hidden=True)
        removal.withdraw(scope, transaction, numbers)
        pages.take_out(transaction, numbers)
        linking.leave(scope, transaction, numbers)
    if back := [replace(row, hidden=False) for row in back if row.hidden]:
        entries.set_hidden(transaction, back, hidden=False)
        for row in back:
            linking.enter(scope, transaction, row)
        paging.put_back(scope, transaction, [row.number for row in back])
    edits.undo(scope, transaction, [row for row in left if row.until])
    edits.redo(scope, transaction, [row for row in live if row.until])


def _with_facts(transaction: Transaction, rows: list[Row]) -> list[Row]:
    latest = [row for row in rows if not row.until]
    return [*latest, *entries.drawn_from(transaction, [row.number for row in latest])]


def _stands_alone(transaction: Transaction, row: Row) -> bool:
    """A statement that the user has also vouched for outside the conversation."""
    if row.entry.kind not in STATEMENT_KINDS:
        return False
    first, *later = (each.entry for each in entries.versions(transaction, [row.entry.id]))
    is_undone = row.entry.text == first.text and any(each.source != "user" for each in later)
    is_corrected = bool(later) and row.entry.source == "user" and not is_undone
    is_added = any(each.source == "user" for each in sayings.of(transaction, row)[1:])
    return is_corrected or is_added or bool(reinstatements.of(transaction, [row.number]))
