"""Where imported memories came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memloft.storage.encoding import digest
from memloft.storage.record import Transaction, marks


class Origin(NamedTuple):
    """The table's migrations explain the fields."""

    collection: int
    number: int
    source_id: str = ""
    follows: int = 0
    opens_section: int = 0
    version: int = 1


_COLUMNS = ", ".join(Origin._fields)


def add(transaction: Transaction, origins: Iterable[Origin]) -> None:
    sql = f"INSERT INTO origins (source_digest, {_COLUMNS}) VALUES (?, {marks(Origin._fields)})"
    rows = [(digest(o.source_id), *o._replace(opens_section=int(o.opens_section))) for o in origins]
    transaction.run_many(f"{sql} ON CONFLICT DO NOTHING", rows)


def number_of(transaction: Transaction, collection: int, source_id: str) -> int | None:
    sql = "SELECT min(number) FROM origins WHERE collection = ? AND source_digest = ?"
    number: int | None = transaction.value(sql, collection, digest(source_id))
    return number


def unnamed(transaction: Transaction, collection: int | None = None) -> list[Origin]:
    """Those without an id, in one collection or in all."""
    sql = f"SELECT {_COLUMNS} FROM origins WHERE source_digest = ?"
    if collection is None:
        rows = transaction.rows(f"{sql} ORDER BY number", digest(""))
    else:
        rows = transaction.rows(f"{sql} AND collection = ? ORDER BY number", digest(""), collection)
    return [Origin(*row) for row in rows]


def put_in_order(transaction: Transaction, collection: int, places: Sequence[Origin]) -> None:
    """Makes these all of a collection's lines without an id, each following the one before."""
    distinct = {place.number: place for place in places}
    pairs = zip(distinct.values(), [0, *distinct], strict=False)
    wanted = {place._replace(collection=collection, follows=last) for place, last in pairs}
    stored = set(unnamed(transaction, collection))
    remove(transaction, stored - wanted)
    add(transaction, wanted - stored)


def remove(transaction: Transaction, origins: Iterable[Origin]) -> None:
    sql = "DELETE FROM origins WHERE (number, collection, follows, source_id) = (?, ?, ?, ?)"
    transaction.run_many(sql, [(o.number, o.collection, o.follows, o.source_id) for o in origins])


def set_version(transaction: Transaction, number: int, version: int) -> None:
    transaction.run("UPDATE origins SET version = ? WHERE number = ?", version, number)


def listings_of(transaction: Transaction, number: int) -> set[int]:
    """The collections that hold this entry as a line without an id."""
    sql = "SELECT collection FROM origins WHERE number = ? AND source_id = ''"
    return set(transaction.column(sql, number))


def every(transaction: Transaction) -> list[Origin]:
    sql = f"SELECT {_COLUMNS} FROM origins ORDER BY number, collection, source_id, follows"
    return [Origin(*row) for row in transaction.rows(sql)]


def source_ids(transaction: Transaction, numbers: Iterable[int]) -> dict[int, str]:
    """Those of these entries that were imported, each with its id in the source, or with ''."""
    sql = "SELECT number, max(source_id) FROM origins WHERE number IN ({}) GROUP BY number"
    return dict(transaction.rows_among(sql, numbers))
