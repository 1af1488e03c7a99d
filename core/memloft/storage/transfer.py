"""The queries that only import and export need: whole tables, and look-ups across spaces."""

from collections.abc import Iterable

from memloft.storage import entries
from memloft.storage.encoding import digest
from memloft.storage.entries import Row
from memloft.storage.fingerprints import Fingerprint
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn

_TURNS = f"SELECT conversation, {', '.join(Turn._fields)} FROM turns"


def entry_ids(transaction: Transaction) -> dict[int, str]:
    """The id of every entry that there is or was, by its number, in order."""
    sql = (
        "SELECT number, id FROM entries WHERE until IS NULL"
        " UNION ALL SELECT min(number), id FROM tombstones GROUP BY id ORDER BY 1"
    )
    return dict(transaction.rows(sql))


def is_empty(transaction: Transaction) -> bool:
    return not transaction.rows("SELECT 1 FROM entries LIMIT 1")


def deleted_number(transaction: Transaction, entry_id: str) -> int | None:
    sql = "SELECT min(number) FROM tombstones WHERE id = ?"
    number: int | None = transaction.value(sql, entry_id)
    return number


def add_tombstone(transaction: Transaction, number: int, entry_id: str) -> None:
    sql = "INSERT INTO tombstones (number, change, id) VALUES (?, ?, ?)"
    transaction.run(sql, number, transaction.change, entry_id)


def versions_of(transaction: Transaction, number: int) -> list[Row]:
    """Every version of the entry that has this number, oldest first. None if it was deleted."""
    return entries.versions(
        transaction, transaction.column("SELECT id FROM entries WHERE number = ?", number)
    )


def once_worded(transaction: Transaction, words: Fingerprint, space: str | None) -> list[Row]:
    """The latest versions of a space's statements and clippings that have had these words."""
    sql = (
        "SELECT id FROM entries WHERE fingerprint = ? AND (kind IN ('fact', 'preference')"
        " OR (kind = 'message' AND source = 'tool' AND session IS NULL))"
    )
    rows = entries.versions(transaction, transaction.column(sql, words.key))
    ids = {row.entry.id for row in rows if row.fingerprint == words}
    latest = (row for row in rows if row.until is None and row.entry.id in ids)
    return [row for row in latest if row.entry.space in (None, space)]


def first_worded(
    transaction: Transaction, words: Fingerprint, space: str | None, session: str | None
) -> list[int]:
    """The numbers of a session's entries whose first version had these words, or looked so."""
    sql = (
        "SELECT latest.number FROM entries AS first JOIN entries AS latest ON latest.id = first.id"
        " WHERE first.fingerprint = ? AND first.version = 1 AND latest.until IS NULL"
        " AND coalesce(first.space, '') = ? AND coalesce(first.session, '') = ? ORDER BY 1"
    )
    return transaction.column(sql, words.key, space or "", session or "")


def turns_of(transaction: Transaction, numbers: Iterable[int]) -> dict[int, tuple[int, Turn]]:
    """The conversation and the turn of each of these messages."""
    found = _turns(transaction, "number", numbers)
    return {turn.number: (conversation, turn) for conversation, turn in found}


def turns_with_ids(transaction: Transaction, message_ids: Iterable[str]) -> list[tuple[int, Turn]]:
    return _turns(transaction, "id_digest", map(digest, message_ids))


def turns_without_ids(transaction: Transaction, conversation: int) -> list[Turn]:
    sql = f"{_TURNS} WHERE conversation = ? AND message_id IS NULL ORDER BY position"
    return [Turn(*rest) for _, *rest in transaction.rows(sql, conversation)]


def message_numbers(transaction: Transaction, through: int) -> list[int]:
    sql = "SELECT number FROM entries WHERE kind = 'message' AND until IS NULL AND number <= ?"
    return transaction.column(f"{sql} ORDER BY number", through)


def _turns(
    transaction: Transaction, column: str, values: Iterable[object]
) -> list[tuple[int, Turn]]:
    rows = transaction.rows_among(f"{_TURNS} WHERE {column} IN ({{}}) ORDER BY number", values)
    return [(conversation, Turn(*rest)) for conversation, *rest in rows]
