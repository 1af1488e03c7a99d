"""What the reader made of each statement, and what it has still to read."""

from collections.abc import Iterable

from memloft.salience.reader import Label
from memloft.storage.record import Transaction


def put(transaction: Transaction, number: int, label: Label | None) -> None:
    """With no label, the entry waits to be read."""
    remove(transaction, [number])
    sql = "INSERT INTO readings (number, label) VALUES (?, ?)"
    transaction.run(sql, number, label and label.value)


def of(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Label | None]:
    rows = transaction.rows_among(
        "SELECT number, label FROM readings WHERE number IN ({})", numbers
    )
    return {number: label and Label(label) for number, label in rows}


def unread(transaction: Transaction) -> list[int]:
    return transaction.column("SELECT number FROM readings WHERE label IS NULL ORDER BY number")


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM readings WHERE number = ?", zip(numbers))
