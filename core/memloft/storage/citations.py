"""Which entries each derived row rests on."""

from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.record import Transaction


class Citation(NamedTuple):
    derived: int
    source: int
    quote: str | None = None


def add(transaction: Transaction, citations: Iterable[Citation]) -> None:
    sql = "INSERT INTO citations (derived, source, quote) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    transaction.run_many(sql, citations)


def made_by(transaction: Transaction, derived: Iterable[int]) -> list[Citation]:
    return _among(transaction, "derived", derived)


def of_sources(transaction: Transaction, sources: Iterable[int]) -> list[Citation]:
    return _among(transaction, "source", sources)


def drop(transaction: Transaction, citations: Iterable[Citation]) -> None:
    sql = "DELETE FROM citations WHERE derived = ? AND source = ?"
    transaction.run_many(sql, [citation[:2] for citation in citations])


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    """Removes the citations made by or of these rows."""
    sql = "DELETE FROM citations WHERE derived = ? OR source = ?"
    transaction.run_many(sql, [(number, number) for number in numbers])


def _among(transaction: Transaction, column: str, numbers: Iterable[int]) -> list[Citation]:
    sql = f"SELECT derived, source, quote FROM citations WHERE {column} IN ({{}})"
    return sorted(Citation(*row) for row in transaction.rows_among(sql, numbers))
