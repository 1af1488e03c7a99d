"""Aliases, as the rest of a memory sees them."""

from collections.abc import Iterator, Sequence

from memloft.runtime.feature import Feature
from memloft.runtime.parts import ExportLine, Merge, Name, Part
from memloft.runtime.scope import Scope
from memloft.spaces import joining
from memloft.storage import aliases
from memloft.storage.aliases import Alias, Basis
from memloft.storage.record import Transaction


class AliasLine(ExportLine):
    type = "alias"

    space: Name
    basis: Basis
    target: Name | None = None


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    for alias in aliases.every(transaction):
        yield AliasLine(space=alias.space, basis=alias.basis, target=alias.target or None)


def _restore(merge: Merge, lines: Sequence[AliasLine]) -> None:
    with merge.scope.write() as transaction:
        # What this memory says of a space stands, or an old export would undo a separation.
        known = {(alias.space, alias.basis) for alias in aliases.every(transaction)}
        for line in lines:
            alias = Alias(line.space, line.basis, line.target or "")
            outdated = line.basis != "added" and (line.space, "origin") in known
            if outdated or (line.space, "apart") in known:
                continue
            if merge.into_empty:
                aliases.add(transaction, [alias])
            else:
                joining.change(merge.scope, transaction, [alias])


class Aliases(Feature):
    tables = ("space_aliases",)
    parts = (Part(tables, (AliasLine,), _dump, _restore, lines_per_commit=None),)
