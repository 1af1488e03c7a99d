"""A folder store's tokens, in a file of their own."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from memloft.storage import migrations
from memloft.storage.record import Transaction
from memloft.storage.sqlite.connections import using
from memloft.storage.sqlite.errors import explained
from memloft.storage.tokens import SCHEMA, TokenTable


class SqliteTokenTable(TokenTable):
    def __init__(self, path: Path, lock_timeout: float) -> None:
        self._path = path
        self._lock_timeout = lock_timeout

    def remove(self, ids: list[str]) -> None:
        """Removes their bytes from the file too."""
        super().remove(ids)
        if ids:
            with self._write() as transaction:
                transaction.run("VACUUM")

    def ever_used(self) -> bool:
        with self._explained():
            try:
                # `exists` would also say no to a folder that cannot be read, and open the server.
                self._path.lstat()
            except FileNotFoundError:
                return False
        return True

    def mark_used(self) -> None:
        with self._write():
            pass

    def _rows(self, sql: str, *parameters: str) -> list[Any]:
        if not self.ever_used():
            return []
        with self._write() as transaction:
            return transaction.rows(sql, *parameters)

    @contextmanager
    def _write(self) -> Iterator[Transaction]:
        with self._explained(), using(self._path):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, self._lock_timeout)) as connection, connection:
                transaction = Transaction(connection, "")
                transaction.run("PRAGMA fullfsync = ON")
                # It is 0 until a format changes this table.
                migrations.refuse_newer(transaction.value("PRAGMA user_version"), self._path)
                transaction.run(SCHEMA)
                yield transaction

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise explained(error, self._path) from error
