"""Where imported memories came from."""

from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.encoding import digest
from memloft.storage.record import Transaction, marks


class Origin(NamedTuple):
    """The table's migration explains the fields."""

    collection: int
    number: int
    source_id: str = ""
    shape: int = 0
    follows: int = 0


_COLUMNS = ", ".join(Origin._fields)


def add(transaction: Transaction, origins: Iterable[Origin]) -> None:
    sql = f"INSERT INTO origins (source_digest, {_COLUMNS}) VALUES (?, {marks(Origin._fields)})"
    rows = [(digest(origin.source_id), *origin) for origin in origins]
    transaction.run_many(f"{sql} ON CONFLICT DO NOTHING", rows)


def number_of(transaction: Transaction, collection: int, source_id: str) -> int | None:
    sql = "SELECT min(number) FROM origins WHERE collection = ? AND source_digest = ?"
    number: int | None = transaction.value(sql, collection, digest(source_id))
    return number


def before(transaction: Transaction, collection: int, numbers: Iterable[int]) -> set[int]:
    """The memories that these have followed in a file."""
    sql = "SELECT collection, follows FROM origins WHERE number IN ({})"
    return {follows for own, follows in transaction.rows_among(sql, numbers) if own == collection}


def deleted(transaction: Transaction, collection: int) -> list[Origin]:
    """Those without an id whose entries are gone."""
    sql = (
        f"SELECT {_COLUMNS} FROM origins JOIN tombstones USING (number)"
        " WHERE collection = ? AND source_digest = ? ORDER BY follows, number"
    )
    return [Origin(*row) for row in transaction.rows(sql, collection, digest(""))]


def every(transaction: Transaction) -> list[Origin]:
    sql = f"SELECT {_COLUMNS} FROM origins ORDER BY number, collection, source_id, follows"
    return [Origin(*row) for row in transaction.rows(sql)]


def source_ids(transaction: Transaction, numbers: Iterable[int]) -> dict[int, str]:
    """Those of these entries that were imported, each with its id in the source, or with ''."""
    sql = "SELECT number, max(source_id) FROM origins WHERE number IN ({}) GROUP BY number"
    return dict(transaction.rows_among(sql, numbers))
