"""Runs the storage modules' SQL through psycopg."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg

from memloft.storage.encoding import user_hash
from memloft.storage.postgres import erasures
from memloft.storage.postgres.connection import Connection
from memloft.storage.record import Transaction, storable

_cursor_numbers = count()


class PostgresTransaction(Transaction):
    def __init__(self, connection: Connection, user: str) -> None:
        self._statements = _Statements(connection)
        super().__init__(self._statements, user)

    @property
    def rows_written(self) -> int:
        return self._statements.rows_written

    def batches(self, sql: str, *parameters: Any, size: int) -> Iterator[list[Any]]:
        # An ordinary cursor would bring all the rows into memory at once.
        name = f"batches_{next(_cursor_numbers)}"
        cursor = psycopg.RawServerCursor(self._statements.connection, name)
        self._statements.cursors.append(cursor)
        cursor.execute(_numbered(sql), storable(parameters), binary=True)
        while rows := cursor.fetchmany(size):
            yield rows
            if len(rows) < size:
                break

    def erased_at(self) -> int:
        return erasures.last(self, user_hash(self.user))

    def close_cursors(self) -> None:
        """Not left to `batches`, whose reader may stop early and let go of it at any time."""
        for cursor in self._statements.cursors:
            with suppress(psycopg.Error):
                cursor.close()


class _Statements:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.cursors: list[psycopg.RawServerCursor[Any]] = []
        self.rows_written = 0
        self._cursor = psycopg.RawCursor(connection)

    def execute(self, sql: str, parameters: Sequence[Any], /) -> Any:
        self._cursor.execute(_numbered(sql), parameters, binary=True)
        self._note(sql)
        return self._cursor

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> None:
        listed = list(rows)
        if len(listed) == 1:
            self.execute(sql, listed[0])
        elif listed:
            self._cursor.executemany(_numbered(sql), listed)
            self._note(sql)

    def _note(self, sql: str) -> None:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self.rows_written += self._cursor.rowcount


@lru_cache(maxsize=512)
def _numbered(sql: str) -> bytes:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()
