"""Pins, and the statements that could be in a brief."""

from collections.abc import Iterable

from memloft.salience.parts import LASTING
from memloft.salience.reader import Label
from memloft.storage.filters import Selection, View, condition
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS

# Of each label in a large memory. People say early on who they are.
_TAKEN = (("at DESC", 100), ("percent DESC, at DESC", 100), ("at", 30))


def pin(transaction: Transaction, number: int, version: int) -> None:
    unpin(transaction, [number])
    transaction.run("INSERT INTO pins (number, version) VALUES (?, ?)", number, version)


def unpin(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("DELETE FROM pins WHERE number = ?", zip(numbers))


def pins(transaction: Transaction) -> dict[int, int]:
    """By each entry's number, the version that was pinned."""
    return dict(transaction.rows("SELECT number, version FROM pins ORDER BY number"))


def shortlist(transaction: Transaction, view: View, *, projects: bool) -> set[int]:
    """The lasting and unread statements. Without `projects`, only those that have no space."""
    where, parameters = condition(view, Selection(kinds=STATEMENT_KINDS))
    sql = (
        "SELECT number FROM readings JOIN entries USING (number) WHERE until IS NULL AND noise = 0"
        f" AND {where}{'' if projects else ' AND space IS NULL'} AND coalesce(label, '') = ?"
    )
    found: set[int] = set()
    for label in map(str, (*LASTING, Label.OTHER_LANGUAGE, "")):
        for order, most in _TAKEN:
            own = transaction.column(
                f"{sql} ORDER BY {order}, number LIMIT ?", *parameters, label, most
            )
            found.update(own)
            if len(own) < most:
                break
    return found
