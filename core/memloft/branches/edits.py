"""Undoes what a model reworded on a branch that was left, and redoes it on the way back.

An edit's node is that of the version which it ended.
"""

from collections.abc import Iterable
from dataclasses import replace

from memloft.entries import facts
from memloft.entries.writer import EntryWriter
from memloft.runtime.scope import Scope
from memloft.storage import analyses, entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction


def undo(scope: Scope, transaction: Transaction, ended: Iterable[Row]) -> None:
    for before in sorted(ended, key=lambda row: -row.number):
        after, current = _since(transaction, before)
        if current.entry.text == after.entry.text:
            _go_back_to(scope, transaction, current, before)


def redo(scope: Scope, transaction: Transaction, ended: Iterable[Row]) -> None:
    for before in sorted(ended, key=lambda row: row.number):
        after, current = _since(transaction, before)
        if current.entry.text == before.entry.text:
            _go_back_to(scope, transaction, current, after)


def _since(transaction: Transaction, before: Row) -> tuple[Row, Row]:
    """The version that the edit made, and the latest. If others have reworded it, theirs stays."""
    versions = entries.versions(transaction, [before.entry.id])
    later = [row for row in versions if row.entry.version > before.entry.version]
    return later[0], later[-1]


def _go_back_to(scope: Scope, transaction: Transaction, current: Row, version: Row) -> None:
    said = version.entry
    entry = replace(current.entry, text=said.text, at=said.at, source=said.source)
    facts.revise(scope, transaction, EntryWriter(scope, []), current, entry)
    analyses.copy(transaction, version.number, current.number)
