"""The facts and preferences drawn from a message, kept in step with it."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from memloft.entries import removal
from memloft.entries.writer import EntryWriter
from memloft.errors import MemloftWarning, ModelError
from memloft.models.onnx import on_all_cores
from memloft.replacement import linking, overruling
from memloft.replacement.sql import reinstatements
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.extraction import ExtractedFact, Extraction, extract
from memloft.salience.feature import Salience
from memloft.salience.reader import Label, Reading
from memloft.salience.spoken import answer_in
from memloft.search.terms import terms
from memloft.storage import citations, entries, sayings
from memloft.storage.citations import Citation
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Entry

_SHARE_OF_A_REWORDING = 0.5


class Said(NamedTuple):
    """A user's message, and the turn of someone else's that it follows, if any."""

    text: str
    before: str = ""


Extracted: TypeAlias = Mapping[Said, Extraction]


def yields_facts(scope: Scope, source: str) -> bool:
    """Only the user's words become facts, so nothing from outside can pass as theirs."""
    return scope.settings.salience.facts and source == "user"


def said_in(transaction: Transaction, message: Row) -> Said:
    entry = message.entry
    before = entries.by_numbers(transaction, [message.previous or 0]).get(message.previous or 0)
    if before and (before.entry.source, before.entry.speaker) != (entry.source, entry.speaker):
        return Said(entry.text, before.entry.text)
    return Said(entry.text)


def read(scope: Scope, messages: Iterable[Said]) -> Extracted:
    """Each message's statements, or a warning and nothing while the reader is out of reach."""
    reader, distinct = Salience.of(scope.services).reader, list(dict.fromkeys(messages))
    try:
        found = on_all_cores(lambda said: extract(reader, *said, scope.settings.salience), distinct)
    except ModelError as error:
        message = f"Messages are stored, and their facts will be drawn later. {error}"
        warnings.warn(message, MemloftWarning, stacklevel=1)
        return {}
    return dict(zip(distinct, found, strict=True))


def texts_of(extracted: Extracted) -> list[str]:
    return [fact.text for own in extracted.values() for fact in own.facts]


def take(
    scope: Scope, transaction: Transaction, message: Row, extracted: Extracted
) -> Sequence[ExtractedFact]:
    """The statements of a stored message. One that was not read as it stands must wait."""
    if not yields_facts(scope, message.entry.source):
        return ()
    found = extracted.get(said_in(transaction, message))
    readings.put(transaction, message.number, found.reading if found else None)
    return found.facts if found else ()


def draw(
    scope: Scope,
    transaction: Transaction,
    writer: EntryWriter,
    message: Row,
    found: Iterable[ExtractedFact],
) -> list[Row]:
    rows = []
    for fact in found:
        entry = replace(message.entry, id="", version=1, text=fact.text, kind=fact.kind)
        if fact.everywhere:
            entry = replace(entry, space=None)
        row = writer.insert(transaction, entry, parent=message.number, reading=fact.reading)
        if message.hidden:
            entries.set_hidden(transaction, [row := replace(row, hidden=True)], hidden=True)
        citations.add(transaction, [Citation(row.number, message.number, fact.quote)])
        if fact.answers and message.previous:
            citations.add(transaction, [Citation(row.number, message.previous)])
        linking.enter(scope, transaction, row)
        rows.append(row)
    return rows


def is_only_drawn(transaction: Transaction, row: Row, quote: str) -> bool:
    """Nobody has edited, added again or reinstated it, and no LLM worded it."""
    vouched_for = sayings.stored(transaction, [row.number]) or reinstatements.of(
        transaction, [row.number]
    )
    return (
        row.entry.version == 1
        and quote in (row.entry.text, answer_in(row.entry.text))
        and not vouched_for
    )


def reject(scope: Scope, transaction: Transaction, messages: Sequence[Row]) -> None:
    """Demotes what the reader drew from these messages, except what bears on the user's safety."""
    numbers = [row.number for row in messages]
    quotes = {e.derived: e.quote for e in citations.of_sources(transaction, numbers) if e.quote}
    labels = readings.labels(transaction, quotes)
    for row in entries.drawn_from(transaction, numbers):
        stays = row.noise or labels.get(row.number) is Label.SAFETY
        if not stays and is_only_drawn(transaction, row, quotes.get(row.number, "")):
            demote(scope, transaction, row)


def demote(scope: Scope, transaction: Transaction, row: Row) -> None:
    """It stays in the record, but is no longer listed, searched or on the timeline."""
    entries.rewrite(transaction, replace(row, noise=True))
    readings.put(transaction, row.number, Reading(Label.PASSING))
    removal.withdraw(scope, transaction, [row.number])
    linking.leave(scope, transaction, [row.number])


def restore(scope: Scope, transaction: Transaction, row: Row) -> Row:
    """Undoes `demote`."""
    row = replace(row, noise=False)
    entries.rewrite(transaction, row)
    readings.put(transaction, row.number, Reading(Label.FACT))
    linking.enter(scope, transaction, row)
    return row


def revise(
    scope: Scope,
    transaction: Transaction,
    writer: EntryWriter,
    old: Row,
    entry: Entry,
    extracted: Extracted | None = None,
) -> Row:
    """Stores the next version of an entry, and brings what rests on it into step.

    Args:
        extracted: For a message, the statements of its new text.
    """
    row = writer.revise(transaction, old, entry)
    if (entry.text, entry.at, row.noise) != (old.entry.text, old.entry.at, old.noise):
        linking.reconsider(scope, transaction, row, redated=entry.at != old.entry.at)
        removal.withdraw(scope, transaction, [row.number])
    if entry.kind == "message":
        if entry.text != old.entry.text:
            _redraw(scope, transaction, writer, row, take(scope, transaction, row, extracted or {}))
        _pass_on_labels(scope, transaction, row, redated=entry.text == old.entry.text)
    return row


def _redraw(
    scope: Scope,
    transaction: Transaction,
    writer: EntryWriter,
    message: Row,
    found: Sequence[ExtractedFact],
) -> None:
    """Facts whose words are still in the message keep their ids, and reworded ones their time."""
    outlived = removal.outlived(transaction, message.number, message.entry.text)
    cited = citations.of_sources(transaction, [message.number])
    quoted = {each.quote for each in cited if each.derived not in outlived}
    former = [
        row for row in entries.drawn_from(transaction, [message.number]) if row.number in outlived
    ]
    for fact in (each for each in found if each.quote not in quoted):
        old = next((row for row in former if _rewords(fact.text, row.entry.text)), None)
        then = replace(message, entry=replace(message.entry, at=(old or message).entry.at))
        (new,) = draw(scope, transaction, writer, then, [fact])
        if old:
            overruling.hand_over(transaction, old.number, new.number)
    removal.discard(scope, transaction, (), outlived)


def _rewords(new: str, old: str) -> bool:
    before = set(terms(old))
    return len(before.intersection(terms(new))) > _SHARE_OF_A_REWORDING * len(before)


def _pass_on_labels(scope: Scope, transaction: Transaction, message: Row, *, redated: bool) -> None:
    entry = message.entry
    for row in entries.drawn_from(transaction, [message.number]):
        at = entry.at if redated and row.entry.version == 1 else row.entry.at
        fact = replace(row, entry=replace(sayings.relabel_first(transaction, row, entry), at=at))
        entries.rewrite(transaction, fact)
        if at != row.entry.at:
            linking.reconsider(scope, transaction, fact, redated=True)
