"""The hashes of a store's bearer tokens. They belong to the store, not to one user's record."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol

from memloft.errors import StoreError
from memloft.storage.encoding import from_micros, to_micros
from memloft.types import Value

_SCHEMA = """CREATE TABLE IF NOT EXISTS tokens (
    hash TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    user_name TEXT NOT NULL, space TEXT, label TEXT, issued INTEGER NOT NULL
)"""


@dataclass(frozen=True)
class Token(Value):
    """What is known of a bearer token, which is everything but its secret.

    Attributes:
        id: Names it in lists and logs. It opens nothing.
        space: The space that its holder works in; None for all of the user's entries.
        label: A note of what it is for.
    """

    id: str
    user: str
    space: str | None
    label: str | None
    issued: datetime


class TokenTable(Protocol):
    """Nothing is cached, so every process sees a change at once. A failure is a `StoreError`."""

    def add(self, hashed: str, token: Token) -> None: ...

    def find(self, hashed: str) -> Token | None: ...

    def all(self) -> list[Token]:
        """Oldest first."""

    def remove(self, ids: list[str]) -> None:
        """Removes these tokens, and their bytes from the files."""

    def ever_used(self) -> bool:
        """Whether a token was ever added. Removing them all does not undo that."""


class SqliteTokenTable:
    def __init__(self, path: Path, lock_timeout: float) -> None:
        self._path = path
        self._lock_timeout = lock_timeout

    def add(self, hashed: str, token: Token) -> None:
        row = (hashed, token.id, token.user, token.space, token.label, to_micros(token.issued))
        with self._connection() as connection:
            connection.execute("INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?)", row)

    def find(self, hashed: str) -> Token | None:
        return next(iter(self._select("WHERE hash = ?", hashed)), None)

    def all(self) -> list[Token]:
        return self._select("ORDER BY issued, rowid")

    def remove(self, ids: list[str]) -> None:
        if ids:
            with self._connection() as connection:
                with connection:
                    connection.executemany("DELETE FROM tokens WHERE id = ?", zip(ids))
                connection.execute("VACUUM")

    def ever_used(self) -> bool:
        with self._explained():
            try:
                # `exists` would also say no to a folder that cannot be read, and open the server.
                self._path.lstat()
            except FileNotFoundError:
                return False
        return True

    def _select(self, clause: str, *parameters: str) -> list[Token]:
        if not self.ever_used():
            return []
        with self._connection() as connection:
            query = f"SELECT id, user_name, space, label, issued FROM tokens {clause}"
            rows = connection.execute(query, parameters).fetchall()
        return [
            Token(id, user, space, label, from_micros(issued))
            for id, user, space, label, issued in rows
        ]

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, self._lock_timeout)) as connection, connection:
                connection.execute(_SCHEMA)
                yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Could not use {self._path}: {error}.") from error
