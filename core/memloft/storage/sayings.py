"""The sayings of an entry that was added again. Each has its own time, source, labels and life.

An entry that has only its first has no rows here. Only that one can come from a session.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from memloft.storage import entries, state, transfer
from memloft.storage.encoding import from_micros, to_micros, utc_offset
from memloft.storage.entries import Row
from memloft.storage.filters import Selection, labels
from memloft.storage.record import Transaction
from memloft.types import Entry

_COLUMNS = "id, at, utc_offset, source, expires, tags, metadata"


class Saying(NamedTuple):
    id: str
    at: datetime
    source: str
    expires: datetime | None
    tags: tuple[str, ...]
    metadata: dict[str, Any]

    @classmethod
    def of(cls, entry: Entry, saying_id: str) -> "Saying":
        return cls(saying_id, entry.at, entry.source, entry.expires, entry.tags, entry.metadata)


def first_id(entry_id: str) -> str:
    """The id of the saying that made an entry. No id that Memloft draws has a 0."""
    return f"{entry_id[:12]}0"


def stored(transaction: Transaction, numbers: Iterable[int]) -> dict[int, list[Saying]]:
    """The sayings of those of these entries that have been added again, in their order."""
    sql = f"SELECT number, {_COLUMNS} FROM sayings WHERE number IN ({{}}) ORDER BY position"
    found = defaultdict(list)
    for number, *values in transaction.rows_among(sql, numbers):
        found[number].append(_saying(*values))
    return dict(found)


def of(transaction: Transaction, row: Row) -> list[Saying]:
    return stored(transaction, [row.number]).get(row.number) or [_only(row.entry)]


def has_first(entry: Entry, sayings: Iterable[Saying]) -> bool:
    return any(saying.id == first_id(entry.id) for saying in sayings)


def any_lasts(sayings: Iterable[Saying], now: datetime) -> bool:
    return any(saying.expires is None or saying.expires > now for saying in sayings)


def covers(selection: Selection, entry: Entry, saying: Saying) -> bool:
    """Whether a saying of an entry that passes the filters passes them by itself."""
    return (
        (selection.session is None or has_first(entry, [saying]))
        and selection.source in (None, saying.source)
        and (selection.since is None or selection.since <= saying.at)
        and (selection.until is None or saying.at <= selection.until)
        and labels(selection.tags, selection.where) <= labels(saying.tags, saying.metadata)
    )


def numbers_in_period(transaction: Transaction, selection: Selection) -> list[int]:
    """The entries that have a saying between `since` and `until`, of which one is given."""
    where, parameters = selection.period()
    return transaction.column(f"SELECT DISTINCT number FROM sayings WHERE {where}", *parameters)


def append(transaction: Transaction, row: Row, saying: Saying) -> None:
    """Adds a saying to those that `row` sums up, unless it adds nothing to one of them."""
    last = transaction.value("SELECT max(position) FROM sayings WHERE number = ?", row.number)
    if last is None:
        same_time = [_only(row.entry)]
    else:
        sql = f"SELECT {_COLUMNS} FROM sayings WHERE number = ? AND at = ?"
        same_time = [_saying(*e) for e in transaction.rows(sql, row.number, to_micros(saying.at))]
    # Words that were drawn from a message go with it, and words that were added do not.
    drawn = first_id(row.entry.id) if row.parent else None
    if any(each[1:] == saying[1:] and each.id != drawn for each in same_time):
        return
    if last is None:
        _insert(transaction, row.number, [*same_time, saying], 0)
    else:
        _insert(transaction, row.number, [saying], last + 1)


def note_times(transaction: Transaction, row: Row, their_id: str, times: list[datetime]) -> None:
    """Makes sayings of the times, oldest first, that an export gives for an entry's words."""
    ids = {time: _id_by_time(their_id, time) for time in times[1:]}
    # Each memory dates a message that has no time, and so its facts, by when it observed it.
    if their_id != row.entry.id and not row.parent:
        ids[times[0]] = first_id(their_id)
    held = {each for saying in of(transaction, row) for each in saying[:2]} if ids else set()
    for time, saying_id in sorted(ids.items()):
        known = time in held or saying_id in held or entries.id_was_used(transaction, saying_id)
        if time > row.entry.at and not known:
            append(transaction, row, Saying.of(row.entry, saying_id)._replace(at=time))


def keep_only(transaction: Transaction, row: Row, kept: Sequence[Saying]) -> Row:
    """Forgets an entry's other sayings, and whatever only they gave to any of its versions."""
    ids = {saying.id for saying in kept}
    for saying in of(transaction, row):
        if saying.id not in ids:
            transfer.add_tombstone(transaction, state.next_number(transaction), saying.id)
    return put(transaction, row, kept)


def put(transaction: Transaction, row: Row, sayings: Sequence[Saying]) -> Row:
    """Sets all the sayings of an entry, and makes it their sum."""
    is_plain = [saying.id for saying in sayings] == [first_id(row.entry.id)]
    _replace(transaction, row.number, [] if is_plain else sayings)
    old, new = row.entry, _summed(row.entry, sayings)
    lost_tags, lost_keys = {*old.tags} - {*new.tags}, old.metadata.keys() - new.metadata.keys()
    for version in entries.versions(transaction, [old.id]):
        entry = version.entry
        if version.until:
            entry = replace(
                entry,
                at=new.at if entry.at == old.at else entry.at,
                expires=new.expires,
                tags=tuple(tag for tag in entry.tags if tag not in lost_tags),
                metadata={k: v for k, v in entry.metadata.items() if k not in lost_keys},
            )
            version = replace(version, until=new.at if version.until == old.at else version.until)
        else:
            entry = new
        if not has_first(old, sayings):
            version = replace(version, parent=None)
            entry = replace(entry, session=None, message_ids=())
        row = replace(version, entry=entry)
        entries.rewrite(transaction, row)
    return row


def divide(transaction: Transaction, row: Row, copy: Row, after: int) -> tuple[Row, Row]:
    """Moves the sayings after a time, in microseconds, to a copy of their entry."""
    every = of(transaction, row)
    earlier = [saying for saying in every if to_micros(saying.at) <= after]
    later = sorted((each for each in every if each not in earlier), key=lambda each: each.at)
    if not (earlier and later):
        return row, copy
    ids = [first_id(copy.entry.id), *(entries.new_id(transaction) for _ in later[1:])]
    moved = [saying._replace(id=new) for saying, new in zip(later, ids, strict=True)]
    return keep_only(transaction, row, earlier), put(transaction, copy, moved)


def follow(transaction: Transaction, number: int, old: Entry, new: Entry) -> None:
    """Passes an update's changes of labels and source on to every saying."""

    def changed(saying: Saying) -> Saying:
        return saying._replace(
            source=saying.source if new.source == old.source else new.source,
            tags=tuple(tag for tag in new.tags if tag in saying.tags or tag not in old.tags),
            metadata={
                key: value
                for key, value in new.metadata.items()
                if key in saying.metadata or key not in old.metadata
            },
        )

    if found := stored(transaction, [number]).get(number):
        _replace(transaction, number, [changed(saying) for saying in found])


def relabel_first(transaction: Transaction, row: Row, like: Entry) -> Entry:
    """The entry as it is once its first saying has another entry's tags and metadata."""
    first, *later = of(transaction, row)
    every = [first._replace(tags=like.tags, metadata=like.metadata), *later]
    if later:
        _replace(transaction, row.number, every)
    return _summed(row.entry, every)


def redate(transaction: Transaction, number: int, at: datetime) -> None:
    sql = "UPDATE sayings SET at = ?, utc_offset = ? WHERE number = ?"
    transaction.run(sql, to_micros(at), utc_offset(at), number)


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM sayings WHERE number = ?", zip(numbers))


def _summed(entry: Entry, sayings: Sequence[Saying]) -> Entry:
    ends = [saying.expires for saying in sayings if saying.expires]
    return replace(
        entry,
        at=min(saying.at for saying in sayings),
        source="user" if any(each.source == "user" for each in sayings) else sayings[0].source,
        expires=max(ends) if len(ends) == len(sayings) else None,
        tags=tuple(dict.fromkeys(tag for saying in sayings for tag in saying.tags)),
        metadata={key: value for saying in sayings for key, value in saying.metadata.items()},
    )


def _id_by_time(entry_id: str, at: datetime) -> str:
    """For a later saying of format 1, which gave it no id."""
    return f"{entry_id[:12]}1{abs(to_micros(at))}"


def _only(entry: Entry) -> Saying:
    return Saying.of(entry, first_id(entry.id))


def _replace(transaction: Transaction, number: int, sayings: Sequence[Saying]) -> None:
    remove(transaction, [number])
    _insert(transaction, number, sayings, 0)


def _insert(transaction: Transaction, number: int, sayings: Sequence[Saying], start: int) -> None:
    transaction.run_many(
        f"INSERT INTO sayings (number, position, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(number, position, each.id, to_micros(each.at), utc_offset(each.at), each.source),
                *(to_micros(each.expires), json.dumps(each.tags), json.dumps(each.metadata)),
            )
            for position, each in enumerate(sayings, start)
        ],
    )


def _saying(
    saying_id: str, at: int, offset: int, source: str, expires: int | None, tags: str, metadata: str
) -> Saying:
    labelled = tuple(json.loads(tags)), json.loads(metadata)
    return Saying(saying_id, from_micros(at, offset), source, from_micros(expires), *labelled)
