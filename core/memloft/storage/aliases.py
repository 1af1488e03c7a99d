"""Which spaces count as one. Each entry keeps its own, so a join can be undone exactly."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from memloft.storage.encoding import digest
from memloft.storage.record import Transaction

Basis: TypeAlias = Literal["origin", "added", "apart"]
"""The space's repository has this `origin`, or the user `added` an alias for another space, or
took the space `apart`, so that no origin joins it again."""


class Alias(NamedTuple):
    """`target` is the origin, or the other space, or nothing."""

    space: str
    basis: Basis
    target: str = ""

    @property
    def project(self) -> int:
        names = [self.target] if self.basis == "origin" else sorted([self.space, self.target])
        return digest(self.basis, names)


_SELECT = "SELECT space, basis, target FROM space_aliases"


def add(transaction: Transaction, aliases: Iterable[Alias]) -> None:
    transaction.run_many(
        "INSERT INTO space_aliases (space_digest, project, space, basis, target)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        [(digest(each.space), each.project, *each) for each in aliases],
    )


def remove(transaction: Transaction, aliases: Iterable[Alias]) -> None:
    sql = "DELETE FROM space_aliases WHERE space_digest = ? AND project = ?"
    transaction.run_many(sql, [(digest(each.space), each.project) for each in aliases])


def of(transaction: Transaction, space: str) -> list[Alias]:
    rows = transaction.rows(f"{_SELECT} WHERE space_digest = ?", digest(space))
    return sorted(Alias(*row) for row in rows)


def every(transaction: Transaction) -> list[Alias]:
    return sorted(Alias(*row) for row in transaction.rows(_SELECT))


def joined_to(transaction: Transaction, space: str | None) -> frozenset[str]:
    """The other spaces that count as this one, by any chain of aliases."""
    if space is None:
        return frozenset()
    sql = (
        "WITH RECURSIVE joined (space_digest, space) AS ("
        "SELECT space_digest, space FROM space_aliases WHERE space_digest = ?"
        " UNION SELECT other.space_digest, other.space FROM joined"
        " JOIN space_aliases own ON own.space_digest = joined.space_digest"
        " JOIN space_aliases other ON other.project = own.project"
        ") SELECT space FROM joined"
    )
    return frozenset(transaction.column(sql, digest(space))) - {space}


def are_one(transaction: Transaction, space: str | None, other: str | None) -> bool:
    return space == other or (other is not None and other in joined_to(transaction, space))
