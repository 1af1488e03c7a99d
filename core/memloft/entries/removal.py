"""Takes entries, sayings and words out of the record, with everything derived from them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from memloft.entries.cutting import without_phrases, without_quotes
from memloft.entries.writer import EntryWriter
from memloft.replacement import linking
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope
from memloft.salience.spoken import answer_in
from memloft.search.terms import terms
from memloft.storage import citations, entries, sayings, state, turns
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.storage.sayings import Saying
from memloft.types import Cut, Deletion


def remove(
    scope: Scope,
    transaction: Transaction,
    rows: Sequence[Row],
    *,
    phrases: Mapping[str, Collection[str]] | None = None,
    narrowed: Sequence[tuple[Row, Sequence[Saying]]] = (),
) -> Deletion:
    """Removes entries, and takes the words that a fact came from out of its message.

    Args:
        phrases: Further sentences or clauses to cut, by the id of their entry.
        narrowed: Entries that stay, each with the sayings that it is to keep.
    """
    removal, phrases = _Removal(scope, transaction), phrases or {}
    doomed = {row.number: None for row in rows}
    undrawn = [row.number for row, left in narrowed if not sayings.has_first(row.entry, left)]
    quotes = defaultdict(list)
    for citation in citations.made_by(transaction, [*doomed, *undrawn]):
        if citation.quote:
            quotes[citation.source].append(citation.quote)
    for row, left in narrowed:
        removal.narrow(row, left)
    orphans: set[int] = set()
    echoing = [row.number for row in entries.versions(transaction, phrases) if not row.until]
    for number, row in entries.by_numbers(transaction, {*quotes, *echoing} - {*doomed}).items():
        if rest := removal.cut(row, quotes[number], phrases.get(row.entry.id, ())):
            orphans |= outlived(transaction, number, rest)
        else:
            doomed[number] = None
    return removal.finish(doomed, orphans)


def discard(
    scope: Scope, transaction: Transaction, numbers: Iterable[int], orphans: Iterable[int] = ()
) -> Deletion:
    """Removes entries, their versions and what rests on them, but not what they rest on.

    Args:
        orphans: Statements that their message no longer bears out. One that was also
            added stays, as of that saying.
    """
    return _Removal(scope, transaction).finish(numbers, orphans)


def withdraw(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> None:
    """Clears what has been made of these entries' words."""
    for feature in features(scope):
        feature.withdraw(transaction, numbers)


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


class _Removal:
    """One removal's steps, and the account of them."""

    def __init__(self, scope: Scope, transaction: Transaction) -> None:
        self._scope = scope
        self._transaction = transaction
        self._cuts: list[Cut] = []
        self._kept: list[int] = []
        self._revived: list[int] = []

    def narrow(self, row: Row, left: Sequence[Saying]) -> None:
        transaction = self._transaction
        row = sayings.keep_only(transaction, row, left)
        if row.parent is None:
            citations.drop(transaction, citations.made_by(transaction, [row.number]))
        self._revived += linking.unsay(self._scope, transaction, row, [each.at for each in left])
        self._kept.append(row.number)
        state.owe_purge(transaction)

    def cut(self, row: Row, quotes: Sequence[str], phrases: Collection[str]) -> str:
        """Cuts words out of every version of an entry. Returns what is left, if that is a word."""
        transaction = self._transaction

        def shortened(version: Row) -> str:
            text = without_phrases(version.entry.text, phrases)
            text = without_quotes(text, quotes, whole_clauses=not version.until)
            return text if any(character.isalnum() for character in text) else ""

        rest = shortened(row)
        self._spare_bystanders(row, rest)
        if not rest:
            return ""
        # Embedding here would hold the lock, so the next search fills in the vectors.
        writer, words = EntryWriter(self._scope, []), []
        for version in entries.versions(transaction, [row.entry.id]):
            text = version.entry.text
            words += sorted((each for each in phrases if each in text), key=text.index)
            words += [each for each in quotes if each in without_phrases(text, phrases)]
            row = replace(version, entry=replace(version.entry, text=shortened(version) or "…"))
            entries.rewrite(transaction, row)
            writer.put_analysis(transaction, row)
        turns.bury(transaction, [row.number])
        withdraw(self._scope, transaction, [row.number])
        state.owe_purge(transaction)
        self._cuts.append(Cut(row.entry, tuple(dict.fromkeys(words))))
        return rest

    def finish(self, numbers: Iterable[int], orphans: Iterable[int]) -> Deletion:
        scope, transaction = self._scope, self._transaction
        numbers = list(dict.fromkeys(numbers))
        for feature in features(scope):
            numbers += feature.dependants(scope, transaction, numbers)
        derived = [*orphans, *(each.derived for each in citations.of_sources(transaction, numbers))]
        numbers += self._only_derived(sorted(set(derived) - set(numbers)))
        numbers += [citation.derived for citation in citations.of_sources(transaction, numbers)]
        numbers = list(dict.fromkeys(numbers))
        rows = entries.by_numbers(transaction, numbers)
        gone = tuple(rows[number].entry for number in numbers if number in rows)
        ids = tuple(entry.id for entry in gone)
        if numbers:
            withdraw(scope, transaction, list(rows))
            citations.remove(transaction, rows)
            sayings.remove(transaction, rows)
            for feature in features(scope):
                self._revived += feature.remove(scope, transaction, numbers)
            entries.remove(transaction, entries.versions(transaction, ids))
        revived, kept = (
            tuple(row.entry for row in entries.by_numbers(transaction, each).values())
            for each in (self._revived, self._kept)
        )
        return Deletion(ids, revived, gone, tuple(self._cuts), kept)

    def _only_derived(self, numbers: Sequence[int]) -> list[int]:
        """Those that were not also added. The others lose only their first saying."""
        added = sayings.stored(self._transaction, numbers)
        spared = set()
        for number, row in entries.by_numbers(self._transaction, added).items():
            later = [each for each in added[number] if not sayings.has_first(row.entry, [each])]
            if sayings.any_lasts(later, self._scope.now()):
                self.narrow(row, later)
                spared.add(number)
        return [number for number in numbers if number not in spared]

    def _spare_bystanders(self, row: Row, rest: str) -> None:
        """Frees other messages' facts that cite this one, if they took none of the cut words."""
        transaction = self._transaction
        cited = [each for each in citations.of_sources(transaction, [row.number]) if not each.quote]
        facts = entries.by_numbers(transaction, [each.derived for each in cited])
        messages = entries.by_numbers(transaction, [fact.parent or 0 for fact in facts.values()])
        lost = set(terms(row.entry.text)) - set(terms(rest))
        for citation in cited:
            if (fact := facts.get(citation.derived)) and (own := messages.get(fact.parent or 0)):
                borrowed = set(terms(fact.entry.text)) - set(terms(own.entry.text))
                if not borrowed & lost:
                    citations.drop(transaction, [citation])
