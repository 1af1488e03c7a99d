"""What search keeps about each entry, and the feed from which an index catches up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memloft.storage.record import Transaction


class Analysis(NamedTuple):
    """A text as search sees it. The migration that made the table gives the encodings."""

    terms: bytes
    passages: bytes
    traits: int
    vectors: bytes | None


class Changes(NamedTuple):
    """The rows written since a change, a tuple per column."""

    number: Sequence[int]
    kind: Sequence[str]
    source: Sequence[str]
    speaker: Sequence[str | None]
    space: Sequence[str | None]
    session: Sequence[str | None]
    at: Sequence[int]
    expires: Sequence[int | None]
    until: Sequence[int | None]
    previous: Sequence[int | None]
    parent: Sequence[int | None]
    noise: Sequence[int]
    terms: Sequence[bytes]
    passages: Sequence[bytes]
    traits: Sequence[int]
    vectors: Sequence[bytes | None]


def put(transaction: Transaction, number: int, analysis: Analysis) -> None:
    remove(transaction, [number])
    sql = "INSERT INTO analyses (number, terms, passages, traits, vectors) VALUES (?, ?, ?, ?, ?)"
    transaction.run(sql, number, *analysis)
    transaction.run(
        "UPDATE entries SET change = ? WHERE number = ? AND change < ?",
        *(transaction.change, number, transaction.change),
    )


def copy(transaction: Transaction, number: int, to: int) -> None:
    put(transaction, to, by_numbers(transaction, [number])[number])


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM analyses WHERE number = ?", zip(numbers))


def by_numbers(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Analysis]:
    sql = "SELECT number, terms, passages, traits, vectors FROM analyses WHERE number IN ({})"
    return {number: Analysis(*rest) for number, *rest in transaction.rows_among(sql, numbers)}


def without_vectors(transaction: Transaction) -> list[int]:
    return transaction.column("SELECT number FROM analyses WHERE vectors IS NULL ORDER BY number")


def changed_since(transaction: Transaction, change: int) -> Changes | None:
    columns = ", ".join(Changes._fields)
    sql = f"SELECT {columns} FROM entries JOIN analyses USING (number) WHERE change > ?"
    rows = transaction.rows(sql, change)
    return Changes(*zip(*rows, strict=True)) if rows else None


def removed_since(transaction: Transaction, change: int) -> list[int]:
    return transaction.column("SELECT number FROM tombstones WHERE change > ?", change)
