"""Keyed documents and their table."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeAlias

from memloft import checks
from memloft.errors import UsageError
from memloft.storage import state
from memloft.storage.encoding import digest, from_micros, to_micros
from memloft.storage.record import Transaction, marks

Namespace: TypeAlias = tuple[str, ...]

_MICROSECOND = timedelta(microseconds=1)
_COLUMNS = "number, namespace, key, created, updated, ttl, expires, value, search_by"
_LIVE = "(expires IS NULL OR expires > ?)"


@dataclass(frozen=True)
class Document:
    """A JSON object under a namespace and a key.

    Attributes:
        ttl: How long it lives after it was last put or read.
        search_by: The texts that a query is compared with; None for the whole value.
        score: How near it is to the query of the search that found it.
    """

    namespace: Namespace
    key: str
    value: dict[str, Any] = field(hash=False)
    created_at: datetime
    updated_at: datetime
    ttl: timedelta | None = None
    expires: datetime | None = None
    search_by: tuple[str, ...] | None = None
    score: float | None = None

    def to_dict(self) -> dict[str, Any]:
        """All that is stored about the document, as JSON values."""
        return {
            "namespace": list(self.namespace),
            "key": self.key,
            "value": self.value,
            "created_at": self.created_at.isoformat(),
            "updated_at": self.updated_at.isoformat(),
            "ttl_seconds": None if self.ttl is None else self.ttl.total_seconds(),
            "expires": None if self.expires is None else self.expires.isoformat(),
            "search_by": None if self.search_by is None else list(self.search_by),
        }

    @classmethod
    def from_dict(cls, given: Mapping[str, Any]) -> "Document":
        """Reads what `to_dict` wrote. `Documents.restore` checks the rest."""
        try:
            seconds, texts = given.get("ttl_seconds"), given.get("search_by")
            return cls(
                _tuple_if_list(given["namespace"]),
                given["key"],
                given["value"],
                checks.time(given["created_at"], "created_at"),
                checks.time(given["updated_at"], "updated_at"),
                None if seconds is None else timedelta(seconds=seconds),
                checks.optional_time(given.get("expires"), "expires"),
                _tuple_if_list(texts),
            )
        except KeyError as error:
            raise UsageError(f"A document needs {error}.") from None
        except (TypeError, ValueError, OverflowError) as error:
            raise UsageError(f"A document's ttl_seconds is not a duration: {error}.") from error


class Features(NamedTuple):
    """A document as search sees it."""

    terms: bytes
    vectors: bytes | None


def put(transaction: Transaction, number: int, document: Document, features: Features) -> None:
    remove(transaction, [number])
    values = (
        number,
        _encode(document.namespace),
        json.dumps(document.key),
        to_micros(document.created_at),
        to_micros(document.updated_at),
        None if document.ttl is None else document.ttl // _MICROSECOND,
        to_micros(document.expires),
        json.dumps(document.value),
        None if document.search_by is None else json.dumps(document.search_by),
        digest(document.namespace, document.key),
        *features,
    )
    sql = f"INSERT INTO documents ({_COLUMNS}, address, terms, vectors) VALUES ({marks(values)})"
    transaction.run(sql, *values)


def remove(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM documents WHERE number = ?", zip(numbers))


def find(transaction: Transaction, namespace: Namespace, key: str) -> dict[int, Document]:
    """The document at this place, if there is one, even if it has expired."""
    sql = f"SELECT {_COLUMNS} FROM documents WHERE address = ? AND namespace = ? AND key = ?"
    place = (digest(namespace, key), _encode(namespace), json.dumps(key))
    return _decode(transaction.rows(sql, *place))


def by_numbers(transaction: Transaction, numbers: Sequence[int]) -> dict[int, Document]:
    """The documents that exist, in the order asked for."""
    sql = f"SELECT {_COLUMNS} FROM documents WHERE number IN ({{}})"
    found = _decode(transaction.rows_among(sql, numbers))
    return {number: found[number] for number in numbers if number in found}


def features(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Features]:
    sql = "SELECT number, terms, vectors FROM documents WHERE number IN ({}) ORDER BY number"
    return {number: Features(*rest) for number, *rest in transaction.rows_among(sql, numbers)}


def under(transaction: Transaction, prefix: Namespace, now: datetime) -> list[int]:
    """The live documents under a prefix: namespace by namespace, each in the order first put."""
    start = _encode(prefix)
    sql = (
        f"SELECT number FROM documents WHERE substr(namespace, 1, ?) = ? AND {_LIVE}"
        " ORDER BY min(number) OVER (PARTITION BY namespace), number"
    )
    return transaction.column(sql, len(start), start, to_micros(now))


def namespaces(transaction: Transaction, now: datetime) -> list[Namespace]:
    sql = f"SELECT namespace FROM documents WHERE {_LIVE} GROUP BY namespace ORDER BY min(number)"
    return [_labels(each) for each in transaction.column(sql, to_micros(now))]


def expired(transaction: Transaction, now: datetime) -> list[int]:
    return transaction.column("SELECT number FROM documents WHERE expires <= ?", to_micros(now))


def refresh(transaction: Transaction, numbers: Iterable[int], now: datetime) -> None:
    sql = "UPDATE documents SET expires = ? + ttl WHERE number = ? AND ttl IS NOT NULL"
    transaction.run_many(sql, ((to_micros(now), number) for number in numbers))


def without_vectors(transaction: Transaction) -> list[int]:
    return transaction.column("SELECT number FROM documents WHERE vectors IS NULL ORDER BY number")


def set_vectors(transaction: Transaction, number: int, vectors: bytes | None) -> None:
    transaction.run("UPDATE documents SET vectors = ? WHERE number = ?", vectors, number)


def drop_vectors(transaction: Transaction) -> None:
    """Leaves every searchable document to be embedded again."""
    transaction.run("UPDATE documents SET vectors = NULL WHERE length(vectors) > 0")


def owe_routine_purge(transaction: Transaction, now: datetime) -> None:
    """Owes a purge that may wait, unless one that may not is already owed."""
    since = routine_purge_since(transaction) if state.read(transaction).purge_owed else now
    state.owe_purge(transaction)
    transaction.run("DELETE FROM routine_purge")
    if since is not None:
        sql = "INSERT INTO routine_purge (change, since) VALUES (?, ?)"
        transaction.run(sql, transaction.change, to_micros(since))


def routine_purge_since(transaction: Transaction) -> datetime | None:
    """Since when a purge has been owed, if nothing but overwrites and expiry has asked for it."""
    sql = "SELECT since FROM routine_purge WHERE change = (SELECT purge_owed FROM state)"
    since: int | None = transaction.value(sql)
    return from_micros(since)


def _encode(namespace: Namespace) -> str:
    return "".join(f"{json.dumps(label)}," for label in namespace)


def _labels(encoded: str) -> Namespace:
    return tuple(json.loads(f"[{encoded[:-1]}]"))


def _tuple_if_list(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _decode(rows: Iterable[Any]) -> dict[int, Document]:
    return {
        number: Document(
            _labels(namespace),
            json.loads(key),
            json.loads(value),
            from_micros(created),
            from_micros(updated),
            None if ttl is None else ttl * _MICROSECOND,
            from_micros(expires),
            None if search_by is None else tuple(json.loads(search_by)),
        )
        for number, namespace, key, created, updated, ttl, expires, value, search_by in rows
    }
