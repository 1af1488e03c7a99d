"""Takes entries out of the record, with everything that was derived from them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from memloft.entries.writer import EntryWriter, fingerprint
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.salience.spoken import answer_in
from memloft.storage import citations, entries, turns
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Deletion

_CLAUSE_END = r"(?!\w| (?!and\b)\w)"


def remove(scope: Scope, transaction: Transaction, rows: Sequence[Row]) -> Deletion:
    """Removes entries, and takes the words that a fact came from out of its message."""
    doomed = {row.number for row in rows}
    quotes: dict[int, list[str]] = {}
    for citation in citations.made_by(transaction, doomed):
        if citation.quote and citation.source not in doomed:
            quotes.setdefault(citation.source, []).append(citation.quote)
    for message in entries.by_numbers(transaction, quotes).values():
        doomed |= _redact(scope, transaction, message, quotes[message.number])
    return discard(scope, transaction, [*(row.number for row in rows), *doomed])


def discard(scope: Scope, transaction: Transaction, numbers: Iterable[int]) -> Deletion:
    """Removes entries, their versions and what rests on them, but not what they rest on."""
    numbers = list(dict.fromkeys(numbers))
    if not numbers:
        return Deletion(())
    for feature in features(scope):
        numbers += feature.dependants(scope, transaction, numbers)
    numbers += [citation.derived for citation in citations.of_sources(transaction, numbers)]
    numbers = list(dict.fromkeys(numbers))
    rows = entries.by_numbers(transaction, numbers)
    gone = [number for number in numbers if number in rows]
    withdraw(scope, transaction, gone)
    citations.remove(transaction, gone)
    revived = [n for each in features(scope) for n in each.remove(scope, transaction, numbers)]
    ids = tuple(rows[number].entry.id for number in gone)
    entries.remove(transaction, entries.versions(transaction, ids))
    return Deletion(ids, tuple(r.entry for r in entries.by_numbers(transaction, revived).values()))


def withdraw(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> None:
    """Clears what has been made of these entries' words."""
    for feature in features(scope):
        feature.withdraw(transaction, numbers)


def _redact(scope: Scope, transaction: Transaction, message: Row, quotes: list[str]) -> set[int]:
    """Cuts words out of every version of a message. Returns the entries that go with them."""
    text = _without(message.entry.text, quotes, whole_clauses=True)
    if not any(character.isalnum() for character in text):
        return {message.number}
    # Embedding here would hold the lock, so the next search fills in the vectors.
    writer = EntryWriter(scope, [])
    for version in entries.versions(transaction, [message.entry.id]):
        rest = _without(version.entry.text, quotes, whole_clauses=not version.until) or "…"
        row = replace(
            version, entry=replace(version.entry, text=rest), fingerprint=fingerprint(rest)
        )
        entries.rewrite(transaction, row)
        writer.put_analysis(transaction, row)
    turns.bury(transaction, [message.number])
    withdraw(scope, transaction, [message.number])
    return outlived(transaction, message.number, text)


def outlived(transaction: Transaction, message_number: int, text: str) -> set[int]:
    """The statements drawn from a message that its new text no longer bears out word for word."""
    quotes = {
        each.derived: each.quote for each in citations.of_sources(transaction, [message_number])
    }
    return {
        number
        for number, row in entries.by_numbers(transaction, quotes).items()
        if not _rests_on(row, quotes[number], text)
    }


def _rests_on(row: Row, quote: str | None, text: str) -> bool:
    # One that has been corrected no longer depends on the message's wording.
    if row.entry.version > 1 or answer_in(row.entry.text) == quote:
        return (quote or "") in text
    return row.entry.text in text


def _without(text: str, quotes: Iterable[str], *, whole_clauses: bool) -> str:
    """With `whole_clauses`, cutting "I have a cat" leaves "I have a catamaran" alone."""
    for quote in sorted(quotes, key=len, reverse=True):
        ends = _CLAUSE_END if whole_clauses and quote[-1].isalnum() else ""
        text = re.sub(rf"{re.escape(quote)}{ends}[;,]? ?(?:and )?", lambda _: "", text)
    return text.strip()
