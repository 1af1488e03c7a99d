"""Reading what has not been read: added statements, a backlog, and the entries of format 1."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from memloft.entries import facts
from memloft.entries.writer import EntryWriter
from memloft.errors import ModelError
from memloft.models.onnx import on_all_cores
from memloft.replacement import overruling
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.extraction import ExtractedFact
from memloft.salience.feature import Salience
from memloft.salience.parts import reading_of
from memloft.storage import citations, entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Progress

_ENTRIES_PER_COMMIT = 32
# An earlier fact stays if the reader keeps this much of it.
_SHARE_CONFIRMED = 0.5


def read_all(scope: Scope, progress: Progress) -> None:
    """Each batch is committed, so that the next call goes on where a stopped one was."""
    with scope.read() as transaction:
        waiting = readings.unread(transaction)
    for start in range(0, len(waiting), _ENTRIES_PER_COMMIT):
        batch = waiting[start : start + _ENTRIES_PER_COMMIT]
        if not read(scope, batch):
            return
        progress(start + len(batch), len(waiting))


def read(scope: Scope, numbers: Sequence[int]) -> bool:
    """Reads those of these entries that wait for it. False if the reader is out of reach."""
    with scope.read() as transaction:
        rows = _waiting(transaction, numbers)
        messages = [row for row in rows if row.entry.kind == "message"]
        said = {
            row.number: facts.said_in(transaction, row)
            for row in messages
            if facts.yields_facts(scope, row.entry.source)
        }
    if not rows:
        return True
    extracted = facts.read(scope, said.values())
    texts = [row.entry.text for row in rows if row.entry.kind != "message"]
    found = {}
    with suppress(ModelError):
        read_one = partial(reading_of, Salience.of(scope.services).reader)
        found = dict(zip(texts, on_all_cores(read_one, texts), strict=True))
    if (said and not extracted) or (texts and not found):
        return False
    writer = EntryWriter(scope, facts.texts_of(extracted))
    with scope.write() as transaction:
        changed: list[int] = []
        for seen in rows:
            # Another writer may have changed it meanwhile, and its message's reading settles it.
            if _waiting(transaction, [seen.number]) != [seen]:
                continue
            if seen.entry.kind != "message":
                readings.put(transaction, seen.number, found[seen.entry.text])
                changed.append(seen.number)
            elif (own := said.get(seen.number)) is None:
                readings.remove(transaction, [seen.number])
            elif own == facts.said_in(transaction, seen):
                readings.put(transaction, seen.number, extracted[own].reading)
                changed += _reconcile(scope, transaction, writer, seen, extracted[own].facts)
        overruling.recheck(scope, transaction, changed)
    return True


def _waiting(transaction: Transaction, numbers: Sequence[int]) -> list[Row]:
    unread = [number for number, own in readings.of(transaction, numbers).items() if not own]
    return list(entries.by_numbers(transaction, unread).values())


def _reconcile(
    scope: Scope,
    transaction: Transaction,
    writer: EntryWriter,
    message: Row,
    found: Sequence[ExtractedFact],
) -> list[int]:
    """Brings a message's facts into line with its reading. Returns those that it has labelled."""
    text = message.entry.text
    quotes = {e.derived: e.quote or "" for e in citations.of_sources(transaction, [message.number])}
    places = {fact: _place(text, fact.quote) for fact in found}
    covered, confirmed = set[int](), []
    for row in entries.drawn_from(transaction, [message.number]):
        own = _place(text, quotes.get(row.number, ""))
        if row.noise:
            continue
        if facts.is_only_drawn(transaction, row, quotes.get(row.number, "")):
            shared = {fact: len(own & place) for fact, place in places.items()}
            if sum(shared.values()) < _SHARE_CONFIRMED * len(row.entry.text):
                facts.demote(scope, transaction, row)
                continue
            readings.put(transaction, row.number, max(shared, key=shared.__getitem__).reading)
            confirmed.append(row.number)
        covered |= own
    new = [
        fact for fact in found if len(places[fact] & covered) < _SHARE_CONFIRMED * len(fact.quote)
    ]
    facts.draw(scope, transaction, writer, message, new)
    return confirmed


def _place(text: str, quote: str) -> set[int]:
    start = text.find(quote)
    return set(range(start, start + len(quote))) if start >= 0 else set()
