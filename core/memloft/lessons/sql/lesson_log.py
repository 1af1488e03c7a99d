"""The rows of the lessons' audit log."""

from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.record import Transaction


class LogRow(NamedTuple):
    chain: str
    position: int
    line: str
    hash: str


class Head(NamedTuple):
    chain: str
    length: int
    hash: str


def add(transaction: Transaction, rows: Iterable[LogRow]) -> None:
    sql = "INSERT INTO lesson_log (chain, position, line, hash) VALUES (?, ?, ?, ?)"
    transaction.run_many(sql, rows)


def rows(transaction: Transaction, mentioning: str = "") -> list[LogRow]:
    # Not LIKE, which the two databases read differently.
    sql = (
        "SELECT chain, position, line, hash FROM lesson_log"
        " WHERE ? = '' OR replace(line, ?, '') != line ORDER BY chain, position"
    )
    return [LogRow(*row) for row in transaction.rows(sql, mentioning, mentioning)]


def head(transaction: Transaction) -> Head | None:
    found = transaction.rows("SELECT chain, length, hash FROM lesson_head")
    return Head(*found[0]) if found else None


def set_head(transaction: Transaction, new: Head) -> None:
    transaction.run("DELETE FROM lesson_head")
    transaction.run("INSERT INTO lesson_head (chain, length, hash) VALUES (?, ?, ?)", *new)
