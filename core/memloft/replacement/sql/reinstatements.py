"""The statements of which the user has said that they still hold."""

from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.record import Transaction


class Reinstatement(NamedTuple):
    """`at` is in microseconds, and `through` is the record's last number at that time."""

    at: int
    through: int


def put(transaction: Transaction, number: int, reinstatement: Reinstatement) -> None:
    remove(transaction, [number])
    sql = "INSERT INTO reinstatements (number, at, through) VALUES (?, ?, ?)"
    transaction.run(sql, number, *reinstatement)


def of(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Reinstatement]:
    sql = "SELECT number, at, through FROM reinstatements WHERE number IN ({})"
    return {number: Reinstatement(*rest) for number, *rest in transaction.rows_among(sql, numbers)}


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM reinstatements WHERE number = ?", zip(numbers))
