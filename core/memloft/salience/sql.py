"""What the reader made of each statement and message, and what it has still to read."""

from collections.abc import Iterable

from memloft.salience.reader import Label, Reading
from memloft.storage.record import Transaction


def put(transaction: Transaction, number: int, reading: Reading | None) -> None:
    """With no reading, the entry waits for one."""
    remove(transaction, [number])
    label, sureness, personal = reading or (None, 0, True)
    sql = "INSERT INTO readings (number, label, percent, personal) VALUES (?, ?, ?, ?)"
    transaction.run(sql, number, label and label.value, round(100 * sureness), int(personal))


def of(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Reading | None]:
    sql = "SELECT number, label, percent, personal FROM readings WHERE number IN ({})"
    return {
        number: label and Reading(Label(label), percent / 100, bool(personal))
        for number, label, percent, personal in transaction.rows_among(sql, numbers)
    }


def labels(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Label]:
    """Of those that have been read."""
    return {number: each.label for number, each in of(transaction, numbers).items() if each}


def unread(transaction: Transaction) -> list[int]:
    return transaction.column("SELECT number FROM readings WHERE label IS NULL ORDER BY number")


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM readings WHERE number = ?", zip(numbers))
