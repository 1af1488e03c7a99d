"""One user's record and its transactions, in either database."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any, Protocol

from memloft import checks
from memloft.errors import StoreError

_VALUES_PER_QUERY = 500


class Connection(Protocol):
    def execute(self, sql: str, parameters: Sequence[Any], /) -> Any: ...

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> Any: ...


class Transaction:
    """One consistent view of one user's tables. Parameters are marked with `?`.

    Both databases run the same SQL, so a query whose order matters must state it.
    """

    def __init__(self, connection: Connection, user: str) -> None:
        self._connection = connection
        self.user = user
        self.owes_purge = False

    def run(self, sql: str, *parameters: Any) -> None:
        self._connection.execute(sql, storable(parameters))

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.executemany(sql, map(storable, rows))

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return list(self._connection.execute(sql, storable(parameters)).fetchall())

    def batches(self, sql: str, *parameters: Any, size: int) -> Iterator[list[Any]]:
        cursor = self._connection.execute(sql, storable(parameters))
        while rows := cursor.fetchmany(size):
            yield rows

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.column(sql, *parameters)), None)

    def rows_among(self, sql: str, values: Iterable[Any], *parameters: Any) -> list[Any]:
        """Runs a query whose `IN ({})` takes any number of values, after the other parameters."""
        distinct = list(dict.fromkeys(values))
        found = []
        for start in range(0, len(distinct), _VALUES_PER_QUERY):
            batch = distinct[start : start + _VALUES_PER_QUERY]
            found += self.rows(sql.format(marks(batch)), *parameters, *batch)
        return found

    def erased_at(self) -> int:
        """When the user was last erased, as `time.time_ns`, if other machines must know. Else 0."""
        return 0

    @cached_property
    def change(self) -> int:
        """This transaction's change number. Taking one tells every index to catch up."""
        self.run("UPDATE state SET last_change = last_change + 1")
        return int(self.value("SELECT last_change FROM state"))


class Record(Protocol):
    """One user's tables. Safe to share between threads; every failure is a `StoreError`."""

    def read(self) -> AbstractContextManager[Transaction]: ...

    def write(self) -> AbstractContextManager[Transaction]:
        """Waits for other writers. It is durable once it ends, and undone if it raises."""

    def erase(self) -> None:
        """Empties every table and takes a new epoch."""

    def purge(self) -> None:
        """Removes deleted bytes from the files, if a delete has left any."""

    def close(self) -> None:
        """Lets go of open files. Later use opens them again."""


def kept_locked(where: object, seconds: float) -> StoreError:
    return StoreError(
        f"Another writer kept {where} locked for {seconds:g} s. Nothing was written: try again."
    )


def storable(values: Sequence[Any]) -> list[Any]:
    """The values as both databases take them. Text from an LLM, for one, may hold a NUL."""
    return [checks.string(each, "Text") if type(each) is str else each for each in values]


def marks(values: Sequence[Any]) -> str:
    return ", ".join("?" * len(values))
