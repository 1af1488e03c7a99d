"""The hashes of a store's bearer tokens. They belong to the store, not to one user's record."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.record import Transaction
from memloft.types import Value

SCHEMA = """CREATE TABLE IF NOT EXISTS tokens (
    hash TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    user_name TEXT NOT NULL, space TEXT, label TEXT,
    issued BIGINT NOT NULL, position BIGINT NOT NULL
)"""
# No user has this name, so a release without service tokens opens nothing for one.
_SERVICE = ""


@dataclass(frozen=True)
class Token(Value):
    """What is known of a bearer token, which is everything but its secret.

    Attributes:
        id: Names it in lists and logs. It opens nothing.
        user: Whose memory it opens; None for a service token, which names one in each request.
        space: The space that its holder works in; None for all of the user's entries.
        label: A note of what it is for.
    """

    id: str
    user: str | None
    space: str | None
    label: str | None
    issued: datetime


class TokenTable(ABC):
    """Nothing is cached, so every process sees a change at once. A failure is a `StoreError`."""

    def add(self, hashed: str, token: Token) -> None:
        self.mark_used()
        user = _SERVICE if token.user is None else token.user
        with self._write() as transaction:
            transaction.run(
                "INSERT INTO tokens (hash, id, user_name, space, label, issued, position) VALUES"
                " (?, ?, ?, ?, ?, ?, (SELECT coalesce(max(position), 0) + 1 FROM tokens))",
                *(hashed, token.id, user, token.space, token.label, to_micros(token.issued)),
            )

    def find(self, hashed: str) -> Token | None:
        return self._select("WHERE hash = ?", hashed).get(hashed)

    def all(self) -> dict[str, Token]:
        """By their hashes, oldest first."""
        return self._select("ORDER BY issued, position")

    def remove(self, ids: list[str]) -> None:
        if ids:
            with self._write() as transaction:
                transaction.run_many("DELETE FROM tokens WHERE id = ?", zip(ids))

    @abstractmethod
    def ever_used(self) -> bool:
        """Whether a token was ever added. Removing them all does not undo that."""

    @abstractmethod
    def mark_used(self) -> None: ...

    @abstractmethod
    def _rows(self, sql: str, *parameters: str) -> list[Any]: ...

    @abstractmethod
    def _write(self) -> AbstractContextManager[Transaction]: ...

    def _select(self, clause: str, *parameters: str) -> dict[str, Token]:
        sql = f"SELECT hash, id, user_name, space, label, issued FROM tokens {clause}"
        return {
            hashed: Token(id, None if user == _SERVICE else user, space, label, from_micros(issued))
            for hashed, id, user, space, label, issued in self._rows(sql, *parameters)
        }
