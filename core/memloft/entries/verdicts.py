"""A user's or a model's own word on whether a statement still holds."""

from datetime import datetime

from memloft.entries import facts, spool
from memloft.entries.read import own_row, reread, same_statements, with_status
from memloft.entries.writer import EntryWriter
from memloft.errors import UsageError
from memloft.replacement import overruling
from memloft.runtime.scope import Scope
from memloft.salience.extraction import ExtractedFact
from memloft.salience.joining import LONGEST_STATEMENT
from memloft.salience.reader import Label, Reading
from memloft.search.terms import terms
from memloft.storage import entries
from memloft.storage.encoding import to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Entry


def reinstate(scope: Scope, entry_id: str) -> Entry:
    spool.drain(scope)
    row = own_row(scope, entry_id)
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        meant = [row] if row.entry.kind in STATEMENT_KINDS else _facts_of(transaction, row)
        if not meant:
            raise UsageError(
                f"{row.entry.id} is a {row.entry.kind} that holds no fact or preference, so there "
                "is nothing to reinstate."
            )
        for statement in meant:
            for each in same_statements(scope, transaction, statement):
                overruling.reinstate(scope, transaction, each)
            if statement.noise:
                facts.restore(scope, transaction, statement)
        return with_status(scope, transaction, [row])[0]


def replace(scope: Scope, transaction: Transaction, old: Row, new: Row, at: datetime) -> None:
    """Search shows a fact as its message, so `old` may be a message, and stands for that fact."""
    if old.entry.kind == "message":
        old = _fact_meant(scope, transaction, old, new.entry.text)
    for each in same_statements(scope, transaction, old):
        overruling.replace_outright(transaction, each, new, to_micros(at))


def _fact_meant(scope: Scope, transaction: Transaction, message: Row, news: str) -> Row:
    text, drawn = message.entry.text, _facts_of(transaction, message)
    if not drawn:
        if message.entry.source != "user" or len(text) > LONGEST_STATEMENT:
            return message
        # The reader missed it. Embedding here would hold the lock, so the next search does that.
        whole = ExtractedFact(text, "fact", text, Reading(Label.FACT))
        return facts.draw(scope, transaction, EntryWriter(scope, []), message, [whole])[0]
    words = set(terms(news))
    meant = [each for each in drawn if words.intersection(terms(each.entry.text))] or drawn
    if len(meant) > 1:
        raise UsageError(
            f"{message.entry.id} holds several statements. In their order, their ids are "
            f"{', '.join(each.entry.id for each in drawn)}. Name the one that is outdated."
        )
    return meant[0]


def _facts_of(transaction: Transaction, message: Row) -> list[Row]:
    return [row for row in entries.drawn_from(transaction, [message.number]) if not row.noise]
