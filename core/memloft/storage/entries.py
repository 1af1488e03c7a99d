"""Entries and their earlier versions."""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import takewhile
from typing import Any

from memloft.storage import analyses, state, turns
from memloft.storage.encoding import from_micros, to_micros, utc_offset
from memloft.storage.filters import Selection, View, condition, labels
from memloft.storage.fingerprints import Fingerprint, fingerprint, key_of
from memloft.storage.record import Transaction, marks
from memloft.types import STATEMENT_KINDS, Entry

# No 0, 1, i, l or o, which small models and people miscopy.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz"
ID_DIGITS = "23456789"
_ID_LENGTH = 7
ID_SHAPE = rf"\b[{ID_LETTERS}][{ID_DIGITS}][{ID_LETTERS}{ID_DIGITS}]{{{_ID_LENGTH - 2}}}\b"
_MOST_ROWS = 2**62
# A flag in the column `noise`, so that whatever passes over noise passes over hidden rows too.
_HIDDEN = 2
_LISTED = "until IS NULL AND (noise = 0 OR (noise = 1 AND kind = 'message'))"

_COLUMNS = (
    "number, id, version, kind, source, speaker, space, session, at, utc_offset, expires, until,"
    " previous, parent, noise, message_ids, tags, metadata, text"
)


@dataclass(frozen=True)
class Row:
    """One version of an entry, with what only the record needs to know about it.

    Attributes:
        until: When an update ended this version. None for the latest.
        previous: The number of the message before this one.
        parent: The number of the message that this statement was drawn from.
        noise: Search passes over it: a message that says nothing, or a demoted statement.
        hidden: It is on a branch that its conversation has left. Only its id or a delete finds it.
    """

    number: int
    entry: Entry
    until: datetime | None = None
    previous: int | None = None
    parent: int | None = None
    noise: bool = False
    hidden: bool = False

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return fingerprint(self.entry.text)


def new_id(transaction: Transaction) -> str:
    while True:
        # A letter, then a digit: no id reads as a number or as a word.
        candidate = secrets.choice(ID_LETTERS) + secrets.choice(ID_DIGITS)
        candidate += "".join(secrets.choice(ID_LETTERS + ID_DIGITS) for _ in range(_ID_LENGTH - 2))
        if not id_was_used(transaction, candidate):
            return candidate


def id_was_used(transaction: Transaction, entry_id: str) -> bool:
    sql = "SELECT 1 FROM entries WHERE id = ? UNION ALL SELECT 1 FROM tombstones WHERE id = ?"
    return bool(transaction.rows(sql, entry_id, entry_id))


def last_stored(transaction: Transaction) -> str | None:
    """The id of the row with the highest number."""
    return next(
        iter(transaction.column("SELECT id FROM entries ORDER BY number DESC LIMIT 1")), None
    )


def insert(transaction: Transaction, row: Row) -> None:
    entry = row.entry
    values = (
        *(transaction.change, key_of(entry.text)),
        *(row.number, entry.id, entry.version, entry.kind, entry.source, entry.speaker),
        *(entry.space, entry.session, to_micros(entry.at), utc_offset(entry.at)),
        *(to_micros(entry.expires), to_micros(row.until), row.previous, row.parent),
        row.noise + _HIDDEN * row.hidden,
        *(json.dumps(value) for value in (entry.message_ids, entry.tags, entry.metadata)),
        entry.text,
    )
    sql = f"INSERT INTO entries (change, fingerprint, {_COLUMNS}) VALUES ({marks(values)})"
    transaction.run(sql, *values)
    transaction.run_many(
        "INSERT INTO labels (number, label) VALUES (?, ?)",
        [(row.number, label) for label in labels(entry.tags, entry.metadata)],
    )


def rewrite(transaction: Transaction, row: Row) -> None:
    """Overwrites the row that has this number."""
    _delete(transaction, [row.number])
    insert(transaction, row)


def supersede(transaction: Transaction, old: Row, new: Row, at: datetime) -> None:
    """Puts `new` in the place of `old`, which becomes an earlier version that held until `at`."""
    earlier = replace(old, number=state.next_number(transaction), until=at, previous=None)
    rewrite(transaction, new)
    insert(transaction, earlier)
    analyses.copy(transaction, old.number, earlier.number)


def remove(transaction: Transaction, rows: Sequence[Row]) -> None:
    """Deletes rows for good, leaving only their ids and positions."""
    numbers = [row.number for row in rows]
    _delete(transaction, numbers)
    analyses.remove(transaction, numbers)
    turns.bury(transaction, numbers)
    transaction.run_many(
        "INSERT INTO tombstones (number, change, id) VALUES (?, ?, ?)",
        [(row.number, transaction.change, row.entry.id) for row in rows],
    )
    state.owe_purge(transaction)


def by_numbers(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Row]:
    sql = f"SELECT {_COLUMNS} FROM entries WHERE number IN ({{}}) ORDER BY number"
    return {row.number: row for row in _rows(transaction, transaction.rows_among(sql, numbers))}


def texts(transaction: Transaction, numbers: Sequence[int]) -> list[str]:
    sql = "SELECT number, text FROM entries WHERE number IN ({})"
    found = dict(transaction.rows_among(sql, numbers))
    return [found.get(number, "") for number in numbers]


def latest(transaction: Transaction, entry_id: str, view: View) -> Row | None:
    where, parameters = condition(view)
    found = _select(transaction, f"id = ? AND until IS NULL AND {where}", entry_id, *parameters)
    return found[0] if found else None


def versions(
    transaction: Transaction, entry_ids: Iterable[str], view: View | None = None
) -> list[Row]:
    """Every version of these entries, each entry's oldest first."""
    where, parameters = condition(view) if view else ("1 = 1", [])
    sql = f"SELECT {_COLUMNS} FROM entries WHERE {where} AND id IN ({{}}) ORDER BY id, version"
    return _rows(transaction, transaction.rows_among(sql, entry_ids, *parameters))


def with_fingerprint(transaction: Transaction, words: Fingerprint, view: View) -> list[Row]:
    where, parameters = condition(view)
    where = f"fingerprint = ? AND until IS NULL AND {where} ORDER BY number"
    alike = _select(transaction, where, words.key, *parameters)
    return [row for row in alike if row.fingerprint == words]


def select(
    transaction: Transaction,
    view: View,
    selection: Selection,
    limit: int | None = None,
    offset: int = 0,
    *,
    demoted: bool = False,
) -> list[Row]:
    """The latest versions, in the order in which they were said."""
    where, parameters = condition(view, selection)
    listed = "until IS NULL" if demoted else _LISTED
    return _select(
        transaction,
        f"{listed} AND {where} ORDER BY at, number LIMIT ? OFFSET ?",
        *parameters,
        _MOST_ROWS if limit is None else limit,
        offset,
    )


def latest_messages(
    transaction: Transaction, view: View, selection: Selection, most: int
) -> list[Row]:
    return _newest(transaction, view, selection, most)


def around(transaction: Transaction, row: Row, view: View, before: int, after: int) -> list[Row]:
    """A row among the messages of its session and space, in order."""
    entry = row.entry
    where, parameters = condition(view, Selection(kinds=("message",)))
    where += " AND until IS NULL AND coalesce(session, '') = ? AND coalesce(space, '') = ?"
    where += f" AND noise < {_HIDDEN}"
    parameters += [entry.session or "", entry.space or "", to_micros(entry.at), row.number]
    earlier, later = (
        _select(
            transaction,
            f"{where} AND (at, number) {side} (?, ?) ORDER BY at {order}, number {order} LIMIT ?",
            *parameters,
            min(most, _MOST_ROWS),
        )
        for side, order, most in (("<", "DESC", before), (">", "ASC", after))
    )
    return [*reversed(earlier), row, *later]


def latest_statements(transaction: Transaction, view: View, most: int) -> list[Row]:
    return _newest(transaction, view, Selection(kinds=STATEMENT_KINDS), most)


def drawn_from(transaction: Transaction, message_numbers: Iterable[int]) -> list[Row]:
    sql = f"SELECT {_COLUMNS} FROM entries WHERE until IS NULL AND parent IN ({{}}) ORDER BY number"
    return _rows(transaction, transaction.rows_among(sql, message_numbers))


def stored_after(transaction: Transaction, number: int) -> list[Row]:
    return _select(transaction, "number > ? AND until IS NULL ORDER BY number", number)


def following(transaction: Transaction, message_numbers: Iterable[int]) -> list[Row]:
    """The messages that came next in the conversations of these."""
    sql = (
        "SELECT reply.number FROM turns AS said JOIN turns AS reply ON reply.conversation ="
        " said.conversation AND reply.position = said.position + 1 WHERE said.number IN ({})"
    )
    numbers = [number for (number,) in transaction.rows_among(sql, message_numbers)]
    return list(by_numbers(transaction, numbers).values())


def notable_facts(transaction: Transaction, message_numbers: Iterable[int]) -> list[Row]:
    """The facts of these messages that were corrected, link to a later one, or cite a question."""
    sql = (
        f"SELECT {_COLUMNS} FROM entries WHERE until IS NULL AND parent IN ({{}}) AND"
        " (version > 1 OR EXISTS (SELECT 1 FROM links WHERE earlier = number) OR EXISTS"
        " (SELECT 1 FROM citations WHERE derived = number AND source < parent)) ORDER BY number"
    )
    return _rows(transaction, transaction.rows_among(sql, message_numbers))


def numbers_to_page(transaction: Transaction, after: int) -> list[int]:
    """The messages that belong in the tiers, up to the first that lacks its vectors."""
    rows = transaction.rows(
        "SELECT number, vectors IS NOT NULL FROM entries JOIN analyses USING (number)"
        " WHERE number > ? AND kind = 'message' AND source != 'tool' AND noise = 0"
        " AND until IS NULL ORDER BY number",
        after,
    )
    return [number for number, _ in takewhile(lambda row: row[1], rows)]


def matches(transaction: Transaction, number: int, view: View, selection: Selection) -> bool:
    where, parameters = condition(view, selection)
    sql = f"SELECT 1 FROM entries WHERE number = ? AND {where}"
    return bool(transaction.rows(sql, number, *parameters))


def count(transaction: Transaction, view: View, selection: Selection) -> int:
    where, parameters = condition(view, selection)
    sql = f"SELECT count(*) FROM entries WHERE {_LISTED} AND {where}"
    return int(transaction.value(sql, *parameters))


def matching_numbers(transaction: Transaction, view: View, selection: Selection) -> list[int]:
    """The numbers of the rows that match, earlier versions included."""
    where, parameters = condition(view, selection)
    return transaction.column(f"SELECT number FROM entries WHERE {where}", *parameters)


def expired(transaction: Transaction, now: datetime) -> list[Row]:
    return _select(
        transaction, "expires <= ? AND until IS NULL ORDER BY expires, number", to_micros(now)
    )


def set_expiry(transaction: Transaction, entry_id: str, expires: datetime | None) -> None:
    sql = "UPDATE entries SET expires = ?, change = ? WHERE id = ?"
    transaction.run(sql, to_micros(expires), transaction.change, entry_id)


def set_hidden(transaction: Transaction, rows: Iterable[Row], *, hidden: bool) -> None:
    """For every version of these entries."""
    sql = f"UPDATE entries SET noise = (noise & 1) + {_HIDDEN * hidden}, change = ? WHERE id = ?"
    transaction.run_many(sql, [(transaction.change, row.entry.id) for row in rows])


def last_said(transaction: Transaction, conversation: int) -> int | None:
    """The number of a conversation's latest turn that is not hidden. It may have been deleted."""
    sql = (
        "SELECT number FROM turns WHERE conversation = ? AND NOT EXISTS (SELECT 1 FROM entries"
        f" WHERE entries.number = turns.number AND noise >= {_HIDDEN})"
        " ORDER BY position DESC LIMIT 1"
    )
    return next(iter(transaction.column(sql, conversation)), None)


def _delete(transaction: Transaction, numbers: Sequence[int]) -> None:
    for table in ("entries", "labels"):
        transaction.run_many(f"DELETE FROM {table} WHERE number = ?", zip(numbers))


def _newest(transaction: Transaction, view: View, selection: Selection, most: int) -> list[Row]:
    """Newest first, without noise or tool results."""
    where, parameters = condition(view, selection)
    where = f"until IS NULL AND noise = 0 AND source != 'tool' AND {where}"
    where += " ORDER BY at DESC, number DESC LIMIT ?"
    return _select(transaction, where, *parameters, most)


def _select(transaction: Transaction, where: str, *parameters: Any) -> list[Row]:
    sql = f"SELECT {_COLUMNS} FROM entries WHERE {where}"
    return _rows(transaction, transaction.rows(sql, *parameters))


def _rows(transaction: Transaction, found: list[Any]) -> list[Row]:
    return [_row(transaction.user, values) for values in found]


def _row(user: str, values: Sequence[Any]) -> Row:
    number, entry_id, version, kind, source, speaker, space, session, at, offset, *rest = values
    expires, until, previous, parent, noise, message_ids, tags, metadata, text = rest
    entry = Entry(
        id=entry_id,
        text=text,
        kind=kind,
        at=from_micros(at, offset),
        source=source,
        user=user,
        space=space,
        session=session,
        speaker=speaker,
        message_ids=_strings(message_ids),
        tags=_strings(tags),
        metadata={} if metadata == "{}" else json.loads(metadata),
        expires=from_micros(expires),
        version=version,
    )
    flags = bool(noise & 1), noise >= _HIDDEN
    return Row(number, entry, from_micros(until), previous, parent, *flags)


def _strings(listed: str) -> tuple[str, ...]:
    return () if listed == "[]" else tuple(json.loads(listed))


def spaces(transaction: Transaction, view: View) -> list[str]:
    where, parameters = condition(view, Selection())
    sql = f"SELECT DISTINCT space FROM entries WHERE space IS NOT NULL AND {where}"
    return transaction.column(sql, *parameters)
