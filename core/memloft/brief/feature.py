"""Pins, as the rest of a memory sees them."""

from collections.abc import Iterable, Iterator, Sequence

from memloft.brief import sql
from memloft.runtime.feature import Feature
from memloft.runtime.parts import Count, EntryId, ExportLine, Merge, Part
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class PinLine(ExportLine):
    type = "pin"

    id: EntryId
    version: Count


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    for number, version in sql.pins(transaction).items():
        yield PinLine(id=ids[number], version=version)


def _restore(merge: Merge, lines: Sequence[PinLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            if row := merge.row(transaction, line.id):
                sql.pin(transaction, row.number, line.version)


class Pins(Feature):
    tables = ("pins",)
    parts = (Part(tables, (PinLine,), _dump, _restore),)

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        sql.unpin(transaction, numbers)
        return ()
