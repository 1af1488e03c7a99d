"""Adding and updating single statements."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from memloft import checks
from memloft.checks import When
from memloft.errors import UsageError
from memloft.operations import facts, replacement
from memloft.operations.drafts import Drafts, fingerprint
from memloft.operations.read import own_row, reread, with_status
from memloft.operations.scope import Scope
from memloft.storage import entries, links
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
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
    everywhere: bool = False,
) -> Entry:
    entry = Entry(
        id="",
        text=checks.text(text),
        kind=checks.choice(kind, "kind", KINDS),
        at=checks.optional_time(at, "at") or scope.now(),
        source=checks.choice(source, "source", SOURCES),
        user=scope.user,
        space=None if everywhere else scope.space,
        tags=checks.tags(tags),
        metadata=checks.metadata(metadata),
        expires=checks.optional_time(expires, "expires"),
    )
    drafts = Drafts(scope, [entry.text])
    with scope.write() as transaction:
        same = entries.with_fingerprint(transaction, fingerprint(entry.text), scope.view())
        replaced = links.successors(transaction, [row.number for row in same], scope.now())
        for row in same:
            current = row.number not in replaced
            if _already_says(row.entry, entry, backdated=at is not None, current=current):
                restated = _restate(scope, transaction, row, entry)
                return with_status(scope, transaction, [restated])[0]
        row = drafts.insert(transaction, entry)
        replacement.enter(scope, transaction, row)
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
        "text": None if text is None else checks.text(text),
        "tags": None if tags is None else checks.tags(tags),
        "metadata": None if metadata is None else checks.metadata(metadata),
        "at": checks.optional_time(at, "at"),
    }
    changes = {name: value for name, value in given.items() if value is not None}
    if not changes:
        raise UsageError("There is nothing to update. Give text, tags, metadata or at.")
    row = own_row(scope, entry_id)
    speaks = (source or row.entry.source) if row.entry.kind == "message" else ""
    drafts = Drafts(scope, facts.texts_to_analyse(scope, speaks, changes["text"]) if text else [])
    with scope.write() as transaction:
        row = reread(scope, transaction, row)
        entry = replace(row.entry, **changes)
        if entry.text != row.entry.text:
            # Rewording what has been replaced mends history, and must not make it current.
            replaced = with_status(scope, transaction, [row])[0].replaced_by
            at = changes.get("at") or (entry.at if replaced else scope.now())
            entry = replace(entry, at=at, source=source or entry.source)
        if entry != row.entry:
            row = facts.revise(scope, transaction, drafts, row, entry)
        return with_status(scope, transaction, [row])[0]


def metadata_agrees(one: Entry, other: Entry) -> bool:
    return all(one.metadata.get(key, value) == value for key, value in other.metadata.items())


def _already_says(stored: Entry, new: Entry, *, backdated: bool, current: bool) -> bool:
    """Whether a stored entry with the same words can stand for a new one with nothing lost."""
    return (
        (current or (backdated and new.at == stored.at))
        and stored.speaker == new.speaker
        and (stored.kind == new.kind or {stored.kind, new.kind} == set(STATEMENT_KINDS))
        and stored.space in (None, new.space)
        and (stored.source == "user" or new.source != "user")
        and not (backdated and new.at < stored.at)
        and metadata_agrees(stored, new)
    )


def _restate(scope: Scope, transaction: Transaction, row: Row, new: Entry) -> Row:
    """Gives a stored entry the tags and metadata of its repeat, and the longer life."""
    entry = replace(
        row.entry,
        tags=checks.tags([*row.entry.tags, *new.tags]),
        metadata=checks.metadata(row.entry.metadata | new.metadata),
        kind="preference" if "preference" in (row.entry.kind, new.kind) else new.kind,
        expires=row.entry.expires and new.expires and max(row.entry.expires, new.expires),
    )
    if entry != row.entry:
        entries.rewrite(transaction, replace(row, entry=entry))
        entries.set_expiry(transaction, entry.id, entry.expires)
    row = replace(row, entry=entry)
    if new.space == entry.space:
        replacement.affirm(scope, transaction, row, new.at)
    return row
