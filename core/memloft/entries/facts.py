"""The facts and preferences drawn from a message, kept in step with it."""

from collections.abc import Iterable
from dataclasses import replace

from memloft.entries import removal
from memloft.entries.writer import EntryWriter
from memloft.replacement import linking
from memloft.runtime.scope import Scope
from memloft.salience.findings import ExtractedFact, findings
from memloft.storage import citations, entries
from memloft.storage.citations import Citation
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Entry


def found_in(scope: Scope, source: str, text: str) -> list[ExtractedFact]:
    """Only the user's words become facts, so nothing from outside can pass as theirs."""
    settings = scope.settings.salience
    return findings(text, settings) if settings.facts and source == "user" else []


def draw(
    scope: Scope,
    transaction: Transaction,
    writer: EntryWriter,
    message: Row,
    found: Iterable[ExtractedFact],
) -> list[Row]:
    rows = []
    for finding in found:
        entry = replace(message.entry, id="", version=1, text=finding.text, kind=finding.kind)
        row = writer.insert(transaction, entry, parent=message.number)
        citations.add(transaction, [Citation(row.number, message.number, finding.quote)])
        linking.enter(scope, transaction, row)
        rows.append(row)
    return rows


def revise(
    scope: Scope, transaction: Transaction, writer: EntryWriter, old: Row, entry: Entry
) -> Row:
    """Stores the next version of an entry, and brings what rests on it into step."""
    row = writer.revise(transaction, old, entry)
    if (entry.text, entry.at) != (old.entry.text, old.entry.at):
        linking.reconsider(scope, transaction, row, redated=entry.at != old.entry.at)
        removal.withdraw(scope, transaction, [row.number])
    if entry.kind == "message":
        _redraw(scope, transaction, writer, old, row)
    return row


def _redraw(
    scope: Scope, transaction: Transaction, writer: EntryWriter, old: Row, message: Row
) -> None:
    """Facts whose words are still in the message keep their ids."""
    entry = message.entry
    if entry.text != old.entry.text:
        removal.discard(
            scope, transaction, removal.outlived(transaction, message.number, entry.text)
        )
    for row in entries.drawn_from(transaction, [message.number]):
        at = entry.at if entry.text == old.entry.text and row.entry.version == 1 else row.entry.at
        fact = replace(
            row, entry=replace(row.entry, tags=entry.tags, metadata=entry.metadata, at=at)
        )
        entries.rewrite(transaction, fact)
        if at != row.entry.at:
            linking.reconsider(scope, transaction, fact, redated=True)
    quoted = {each.quote for each in citations.of_sources(transaction, [message.number])}
    found = found_in(scope, entry.source, entry.text)
    draw(scope, transaction, writer, message, [each for each in found if each.quote not in quoted])
