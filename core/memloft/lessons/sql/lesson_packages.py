"""The packages that hold runs, candidate lessons and their evidence."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from memloft.storage.record import Transaction, marks

_PACKAGES_PER_QUERY = 200


class Package(NamedTuple):
    id: str
    kind: str
    owner: str
    source: str | None
    space: str | None
    body: str
    salt: str
    hash: str


_COLUMNS = ", ".join(Package._fields)


def add(transaction: Transaction, packages: Iterable[Package]) -> None:
    sql = (
        f"INSERT INTO lesson_packages ({_COLUMNS}, position) VALUES ({marks(Package._fields)},"
        " (SELECT coalesce(max(position), 0) + 1 FROM lesson_packages))"
    )
    transaction.run_many(sql, packages)


def having(
    transaction: Transaction,
    column: Literal["id", "kind", "owner", "source"],
    values: Iterable[str],
) -> list[Package]:
    sql = f"SELECT {_COLUMNS} FROM lesson_packages WHERE {column} IN ({{}})"
    ordered = f"{sql} ORDER BY {column}, position"
    return [Package(*row) for row in transaction.rows_among(ordered, values)]


def get(transaction: Transaction, package_id: str) -> Package | None:
    return next(iter(having(transaction, "id", [package_id])), None)


def every(transaction: Transaction) -> Iterator[Package]:
    ids = transaction.column("SELECT id FROM lesson_packages ORDER BY id")
    for start in range(0, len(ids), _PACKAGES_PER_QUERY):
        yield from having(transaction, "id", ids[start : start + _PACKAGES_PER_QUERY])


def remove(transaction: Transaction, ids: Iterable[str]) -> None:
    transaction.run_many("DELETE FROM lesson_packages WHERE id = ?", zip(ids))
