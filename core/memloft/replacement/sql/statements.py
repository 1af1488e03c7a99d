"""Facts and preferences as the timeline sees them: when each was last said, and its keys."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from memloft.storage import state
from memloft.storage.encoding import to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction

_MOST_PER_KEY = 40


class Moment(NamedTuple):
    """Orders statements by when they were said, and then by arrival."""

    said_at: int
    sequence: int


def add(transaction: Transaction, number: int, at: datetime, keys: Iterable[int]) -> None:
    sql = (
        "INSERT INTO statements (number, said_at, sequence, judged)"
        " VALUES (?, ?, (SELECT last_number FROM state), 0)"
    )
    transaction.run(sql, number, to_micros(at))
    sql = "INSERT INTO statement_keys (key, number) VALUES (?, ?)"
    transaction.run_many(sql, [(key, number) for key in set(keys)])


def affirm(transaction: Transaction, number: int, at: datetime) -> bool:
    """Notes when a statement was said again. False if it has been said later than that."""
    moment = moments(transaction, [number]).get(number)
    if moment is None or moment.said_at > to_micros(at):
        return False
    sql = "UPDATE statements SET said_at = ?, sequence = ?, judged = 0 WHERE number = ?"
    transaction.run(sql, to_micros(at), state.next_number(transaction), number)
    return True


def remove(transaction: Transaction, numbers: Sequence[int]) -> None:
    for table in ("statements", "statement_keys"):
        transaction.run_many(f"DELETE FROM {table} WHERE number = ?", zip(numbers))


def moments(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Moment]:
    sql = "SELECT number, said_at, sequence FROM statements WHERE number IN ({})"
    return {number: Moment(*rest) for number, *rest in transaction.rows_among(sql, numbers)}


def sharing(transaction: Transaction, keys: Iterable[int]) -> set[int]:
    """The statements stored last under each key."""
    sql = "SELECT number FROM statement_keys WHERE key = ? ORDER BY number DESC LIMIT ?"
    return {number for key in keys for number in transaction.column(sql, key, _MOST_PER_KEY)}


def unjudged(transaction: Transaction) -> list[int]:
    """Those still to be compared by meaning, which needs their vectors and their reading."""
    return transaction.column(
        "SELECT number FROM statements JOIN analyses USING (number) JOIN readings USING (number)"
        " WHERE judged = 0 AND vectors IS NOT NULL AND label IS NOT NULL ORDER BY number"
    )


def just_before(transaction: Transaction, row: Row) -> list[int]:
    """The statement that was stored last before this one's message, in the same space."""
    sql = (
        "SELECT number FROM statements JOIN entries USING (number)"
        " WHERE number < ? AND coalesce(space, '') = ? ORDER BY number DESC LIMIT 1"
    )
    return transaction.column(sql, row.parent or row.number, row.entry.space or "")


def in_spaces(transaction: Transaction, spaces: Iterable[str]) -> list[int]:
    sql = "SELECT number FROM statements JOIN entries USING (number) WHERE space IN ({})"
    return sorted(number for (number,) in transaction.rows_among(sql, spaces))


def mark_judged(transaction: Transaction, numbers: Iterable[int], judged: bool = True) -> None:
    sql = "UPDATE statements SET judged = ? WHERE number = ?"
    transaction.run_many(sql, [(int(judged), number) for number in numbers])


def every(transaction: Transaction) -> list[tuple[int, int, int]]:
    """Each statement's number, when it was last said and whether it is judged, as they arrived."""
    sql = "SELECT number, said_at, judged FROM statements ORDER BY sequence, number"
    return transaction.rows(sql)
