"""The times, in microseconds, at which repeated statements were said before their last."""

from collections import defaultdict
from collections.abc import Iterable

from memloft.replacement.sql.statements import Moment
from memloft.storage.record import Transaction


def add(transaction: Transaction, number: int, times: Iterable[int]) -> None:
    sql = "INSERT INTO repeat_times (number, said_at) VALUES (?, ?) ON CONFLICT DO NOTHING"
    transaction.run_many(sql, [(number, time) for time in times])


def of(transaction: Transaction, numbers: Iterable[int]) -> defaultdict[int, list[int]]:
    """Each statement's earlier times, oldest first."""
    sql = "SELECT number, said_at FROM repeat_times WHERE number IN ({}) ORDER BY said_at"
    times = defaultdict(list)
    for number, said_at in transaction.rows_among(sql, numbers):
        times[number].append(said_at)
    return times


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM repeat_times WHERE number = ?", zip(numbers))


def put(transaction: Transaction, number: int, earlier: Iterable[int], last: Moment) -> None:
    """Sets all the times at which a statement was said. It will be judged again."""
    remove(transaction, [number])
    add(transaction, number, earlier)
    sql = "UPDATE statements SET said_at = ?, sequence = ?, judged = 0 WHERE number = ?"
    transaction.run(sql, *last, number)
