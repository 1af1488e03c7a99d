"""Reading entries by id or by filter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from memloft import checks
from memloft.errors import NotFoundError, UsageError
from memloft.replacement.sql import links
from memloft.runtime.scope import Scope
from memloft.salience.spoken import answer_in, question_in
from memloft.storage import aliases, entries
from memloft.storage.entries import Row
from memloft.storage.filters import Filters, Selection
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Entry

_WORDS_OF_A_SHORT_ANSWER = 4


def get(scope: Scope, entry_id: str) -> Entry:
    row = find(scope, entry_id)
    with scope.read(row.entry.user) as transaction:
        return with_status(scope, transaction, [row])[0]


def history(scope: Scope, entry_id: str) -> list[Entry]:
    row = find(scope, entry_id)
    with scope.read(row.entry.user) as transaction:
        drawn = [fact.number for fact in entries.drawn_from(transaction, [row.number])]
        chain = links.chains(transaction, [row.number, *drawn]).difference(drawn)
        ids = [each.entry.id for each in entries.by_numbers(transaction, chain).values()]
        rows = entries.versions(transaction, ids, scope.view())
        first = {each.entry.id: each for each in reversed(rows)}
        latest = {each.entry.id: each.number for each in rows}
        rows.sort(key=lambda each: (first[each.entry.id].entry.at, latest[each.entry.id]))
        return with_status(scope, transaction, rows)


def list_entries(
    scope: Scope, *, limit: int | None = None, offset: int = 0, **filters: Unpack[Filters]
) -> list[Entry]:
    limit = None if limit is None else checks.count(limit, "limit")
    offset = checks.count(offset, "offset")
    with scope.read() as transaction:
        rows = entries.select(transaction, scope.view(), Selection.of(filters), limit, offset)
        return with_status(scope, transaction, rows)


def count(scope: Scope, **filters: Unpack[Filters]) -> int:
    with scope.read() as transaction:
        return entries.count(transaction, scope.view(), Selection.of(filters))


def with_status(scope: Scope, transaction: Transaction, rows: Sequence[Row]) -> list[Entry]:
    """The rows' entries, each with what has replaced it or a statement in it."""
    said = {row.number: row.entry.text for row in rows if row.entry.kind == "message"}
    drawn = entries.notable_facts(transaction, said)
    numbers = [row.number for row in [*rows, *drawn]]
    onward = links.onward(transaction, numbers, scope.now())
    later = entries.by_numbers(transaction, [link.later for link in onward])
    replaced = {
        e.earlier: later[e.later].entry.id for e in onward[::-1] if e.relation == "replaces"
    }
    perhaps = {e.earlier: later[e.later].entry.id for e in onward if e.relation == "perhaps"}
    perhaps = {number: each for number, each in perhaps.items() if number not in replaced}
    for fact in drawn:
        message = fact.parent or 0
        if fact.number in replaced:
            replaced[message] = replaced[fact.number]
        elif fact.number in perhaps:
            perhaps[message] = perhaps[fact.number]
        elif fact.entry.version > 1 and fact.entry.text not in said[message]:
            replaced.setdefault(message, fact.entry.id)
    return [
        replace(
            row.entry,
            replaced_by=replaced.get(row.number),
            perhaps_replaced_by=perhaps.get(row.number),
        )
        if row.number in replaced or row.number in perhaps
        else row.entry
        for row in rows
    ]


def own_row(scope: Scope, entry_id: str) -> Row:
    """The latest version of an entry that this memory may change."""
    row = find(scope, entry_id)
    if row.entry.user != scope.user:
        raise UsageError(
            f"{row.entry.id} belongs to the shared memory {row.entry.user!r}, which is read-only."
        )
    return row


def reread(scope: Scope, transaction: Transaction, row: Row) -> Row:
    """A row as it is now that the write lock is held."""
    latest = entries.latest(transaction, row.entry.id, scope.view())
    if latest is None:
        raise _not_found(row.entry.id)
    return latest


def find(scope: Scope, entry_id: str) -> Row:
    entry_id = checks.string(entry_id, "id").strip().lower()
    for user in scope.readable_users:
        with scope.read(user) as transaction:
            if row := entries.latest(transaction, entry_id, scope.view()):
                return row
    raise _not_found(entry_id)


def _not_found(entry_id: str) -> NotFoundError:
    return NotFoundError(f"No memory has the id {entry_id!r:.60}. Search for it to find its id.")


def spaces(scope: Scope) -> list[str]:
    with scope.read() as transaction:
        return sorted(entries.spaces(transaction, scope.view()), key=lambda n: (n.casefold(), n))


def same_statements(scope: Scope, transaction: Transaction, row: Row) -> list[Row]:
    """A statement, and the same from other times. Search shows them as one, so they fare as one."""
    same = entries.with_fingerprint(transaction, row.fingerprint, scope.view())
    stated = [other for other in same if other.entry.kind in STATEMENT_KINDS]
    return [row, *fare_alike(scope, transaction, row, stated)]


def repeats(scope: Scope, transaction: Transaction, row: Row) -> list[Row]:
    """`same_statements`, and for a message or a summary the others that search shows as one."""
    entry, found = row.entry, same_statements(scope, transaction, row)
    if entry.kind not in ("message", "summary") or row.noise:
        return found
    meaning = _meaning(transaction, row)
    same = [
        other
        for other in entries.with_fingerprint(transaction, row.fingerprint, scope.view())
        if (other.entry.kind, other.entry.source) == (entry.kind, entry.source)
        and _meaning(transaction, other) == meaning
    ]
    return [*found, *fare_alike(scope, transaction, row, same)]


def _meaning(transaction: Transaction, message: Row) -> object:
    """What tells "Yes, severely." to one question from the same answer to another."""
    if drawn := entries.drawn_from(transaction, [message.number]):
        return {fact.fingerprint for fact in drawn if answer_in(fact.entry.text)}
    before = entries.by_numbers(transaction, [message.previous or 0]).values()
    asked = {question for row in before if "?" in (question := question_in(row.entry.text))}
    return asked if len(message.entry.text.split()) <= _WORDS_OF_A_SHORT_ANSWER else set()


def fare_alike(
    scope: Scope, transaction: Transaction, row: Row, others: Sequence[Row]
) -> list[Row]:
    """Those of the same speaker, space and metadata that are current if and only if it is."""
    entry = row.entry
    stale = {e.id: bool(e.replaced_by) for e in with_status(scope, transaction, [row, *others])}
    return [
        other
        for other in others
        if other.number != row.number
        and other.entry.speaker == entry.speaker
        and aliases.are_one(transaction, other.entry.space, entry.space)
        and stale[other.entry.id] == stale[entry.id]
        and metadata_agrees(other.entry, entry)
    ]


def metadata_agrees(one: Entry, other: Entry) -> bool:
    return all(one.metadata.get(key, value) == value for key, value in other.metadata.items())
