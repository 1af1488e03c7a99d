"""The one row that describes a record."""

import secrets
from typing import NamedTuple

from memloft.errors import UsageError
from memloft.storage.record import Transaction


class OtherEmbedder(UsageError):
    """The record's vectors are not from the embedder at hand."""


class State(NamedTuple):
    user: str | None
    epoch: int
    last_change: int
    last_number: int
    embedder: str | None
    purge_owed: int


UNWRITTEN = State(None, 0, 0, 0, None, 0)
"""Of a user who has no row yet, in a database that is shared with others."""


def create(transaction: Transaction) -> None:
    sql = "INSERT INTO state (epoch, last_change, last_number, purge_owed) VALUES (?, 0, 0, 0)"
    transaction.run(sql, secrets.randbits(63))


def read(transaction: Transaction) -> State:
    rows = transaction.rows(
        "SELECT user_name, epoch, last_change, last_number, embedder, purge_owed FROM state"
    )
    return State(*rows[0]) if rows else UNWRITTEN


def claim(transaction: Transaction) -> None:
    transaction.run("UPDATE state SET user_name = ? WHERE user_name IS NULL", transaction.user)


def next_number(transaction: Transaction) -> int:
    """A number that no row of this record has had, even before an erase."""
    transaction.run("UPDATE state SET last_number = last_number + 1")
    return int(transaction.value("SELECT last_number FROM state"))


def last_arrival(transaction: Transaction) -> int:
    return int(transaction.value("SELECT last_arrival FROM state"))


def note_arrival(transaction: Transaction, micros: int) -> None:
    transaction.run("UPDATE state SET last_arrival = ?", micros)


def require_embedder(transaction: Transaction, name: str) -> None:
    """Refuses to compare or mix the record's vectors with those of another embedder."""
    _refuse_other(transaction.value("SELECT embedder FROM state"), name)


def _refuse_other(stored: str | None, name: str) -> None:
    if stored not in (None, name):
        raise OtherEmbedder(
            f"This memory holds vectors from the embedder {stored!r}, but was opened with "
            f"{name!r}. Open it with {stored!r}, or switch the store with `memloft reindex`."
        )


def adopt_embedder(transaction: Transaction, name: str) -> None:
    stored = transaction.value("SELECT embedder FROM state")
    _refuse_other(stored, name)
    if stored is None:
        transaction.run("UPDATE state SET embedder = ?", name)


def change_embedder(transaction: Transaction, name: str) -> None:
    """The new epoch makes every index start again."""
    transaction.run("UPDATE state SET embedder = ?, epoch = ?", name, secrets.randbits(63))


def owe_purge(transaction: Transaction) -> None:
    transaction.run("UPDATE state SET purge_owed = ?", transaction.change)
    transaction.owes_purge = True


def settle_purge(transaction: Transaction) -> None:
    transaction.run("UPDATE state SET purge_owed = 0")


def start_afresh(transaction: Transaction) -> None:
    transaction.run(
        "UPDATE state SET user_name = NULL, embedder = NULL, epoch = ?", secrets.randbits(63)
    )
    note_arrival(transaction, 0)
    owe_purge(transaction)
