"""Adding and updating single statements."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from memloft import checks
from memloft.checks import When
from memloft.entries import facts, rereading, spool, verdicts
from memloft.entries.facts import Extracted
from memloft.entries.policy import Policy
from memloft.entries.read import metadata_agrees, own_row, reread, with_status
from memloft.entries.writer import EntryWriter
from memloft.errors import UsageError
from memloft.replacement import linking
from memloft.replacement.sql import links
from memloft.runtime.scope import Scope
from memloft.storage import entries, sayings
from memloft.storage.entries import Row
from memloft.storage.fingerprints import fingerprint
from memloft.storage.record import Transaction
from memloft.storage.sayings import Saying
from memloft.types import KINDS, SOURCES, STATEMENT_KINDS, Entry


def add(
    scope: Scope,
    text: str,
    *,
    kind: str = "fact",
    tags: Iterable[str] = (),
    metadata: Mapping[str, Any] | None = None,
    at: When | None = None,
    expires: When | None = None,
    source: str = "user",
    replaces: Iterable[str] = (),
    everywhere: bool = False,
) -> Entry:
    source = checks.choice(source, "source", SOURCES)
    entry = Entry(
        id="",
        text=Policy.of(scope).statement(text, source),
        kind=checks.choice(kind, "kind", KINDS),
        at=checks.optional_time(at, "at") or scope.now(),
        source=source,
        user=scope.user,
        space=None if everywhere else scope.space,
        tags=checks.tags(tags),
        metadata=checks.metadata(metadata),
        expires=checks.optional_time(expires, "expires"),
    )
    spool.drain(scope)
    outdated = [own_row(scope, each) for each in checks.names(replaces, "replaces")]
    writer = EntryWriter(scope, [entry.text])
    with scope.write() as transaction:
        if at is None:
            entry = replace(entry, at=scope.arrival(transaction))
        if stored := _stored_as(scope, transaction, entry, dated=at is not None):
            row = _restate(scope, transaction, stored, entry)
        else:
            row = writer.insert(transaction, entry)
            linking.enter(scope, transaction, row)
        for old in outdated:
            verdicts.replace(scope, transaction, reread(scope, transaction, old), row, entry.at)
        linked = [
            *links.backward(transaction, [row.number]),
            *links.forward(transaction, [row.number]),
        ]
        by_rule = [e for e in linked if e.basis == "rule" and e.relation != "coexists"]
        if not by_rule:
            return with_status(scope, transaction, [row])[0]
    # Reading costs as much as embedding, so it waits for consolidation unless a link hangs on it.
    rereading.read(scope, [number for link in by_rule for number in link[:2]])
    with scope.read() as transaction:
        return with_status(scope, transaction, [row])[0]


def update(
    scope: Scope,
    entry_id: str,
    text: str | None = None,
    *,
    tags: Iterable[str] | None = None,
    metadata: Mapping[str, Any] | None = None,
    at: When | None = None,
    source: str | None = None,
) -> Entry:
    given: dict[str, Any] = {
        "text": None if text is None else checks.statement(text),
        "tags": None if tags is None else checks.tags(tags),
        "metadata": None if metadata is None else checks.metadata(metadata),
        "at": checks.optional_time(at, "at"),
    }
    changes = {name: value for name, value in given.items() if value is not None}
    if not changes:
        raise UsageError("There is nothing to update. Give text, tags, metadata or at.")
    spool.drain(scope)
    row = own_row(scope, entry_id)
    if changes.get("text", row.entry.text) != row.entry.text:
        speaker = source or row.entry.source
        changes["text"] = Policy.of(scope).statement(changes["text"], speaker)
    texts = [changes["text"]] if "text" in changes else []
    extracted: Extracted = {}
    if (
        texts
        and row.entry.kind == "message"
        and facts.yields_facts(scope, source or row.entry.source)
    ):
        with scope.read() as transaction:
            said = facts.said_in(transaction, row)._replace(text=texts[0])
        extracted = facts.read(scope, [said])
    writer = EntryWriter(scope, [*texts, *facts.texts_of(extracted)])
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        entry = replace(row.entry, **changes)
        if entry.text != row.entry.text:
            # Rewording what has been replaced mends history, and must not make it current.
            replaced = with_status(scope, transaction, [row])[0].replaced_by
            at = changes.get("at") or (entry.at if replaced else scope.arrival(transaction))
            entry = replace(entry, at=at, source=source or entry.source)
        if entry != row.entry:
            row = facts.revise(scope, transaction, writer, row, entry, extracted)
        return with_status(scope, transaction, [row])[0]


def _stored_as(scope: Scope, transaction: Transaction, new: Entry, *, dated: bool) -> Row | None:
    """The entry that says this already, and can stand for the new one with nothing lost."""
    view = scope.view()
    same = entries.with_fingerprint(transaction, fingerprint(new.text), view)
    at = new.at
    same = [
        row
        for row in same
        if row.entry.at <= at and not (row.noise or row.hidden) and _stands_for(row.entry, new)
    ]
    replaced = links.successors(transaction, [r.number for r in same], view.now, max(at, view.now))
    return next((r for r in same if r.number not in replaced or (dated and r.entry.at == at)), None)


def _stands_for(stored: Entry, new: Entry) -> bool:
    are_statements = stored.kind in STATEMENT_KINDS and new.kind in STATEMENT_KINDS
    return (
        (stored.space, stored.speaker) == (new.space, new.speaker)
        # A fact can outlive its session, as a message or a summary cannot.
        and (are_statements or (stored.kind == new.kind and stored.session is None))
        and (stored.source == "user" or new.source != "user")
        and metadata_agrees(stored, new)
    )


def _restate(scope: Scope, transaction: Transaction, row: Row, new: Entry) -> Row:
    """Adds a saying to a stored entry, which then shows its labels too, and the longer life."""
    new = replace(new, at=max(new.at, row.entry.at))
    entry = replace(
        row.entry,
        tags=checks.tags([*row.entry.tags, *new.tags]),
        metadata=checks.metadata(row.entry.metadata | new.metadata),
        kind="preference" if "preference" in (row.entry.kind, new.kind) else new.kind,
        expires=row.entry.expires and new.expires and max(row.entry.expires, new.expires),
    )
    sayings.append(transaction, row, Saying.of(new, entries.new_id(transaction)))
    if entry != row.entry:
        entries.rewrite(transaction, replace(row, entry=entry))
        entries.set_expiry(transaction, entry.id, entry.expires)
    linking.affirm(scope, transaction, replace(row, entry=entry), new.at)
    return entries.by_numbers(transaction, [row.number])[row.number]
