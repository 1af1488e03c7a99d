"""Where imported memories came from, so that importing their files again still adds nothing."""

from collections.abc import Iterator, Sequence

from memloft.runtime.parts import (
    Count,
    Digest,
    EntryId,
    ExportLine,
    Merge,
    Name,
    Part,
    from_hex,
    to_hex,
)
from memloft.runtime.scope import Scope
from memloft.storage import origins
from memloft.storage.origins import Origin
from memloft.storage.record import Transaction


class OriginLine(ExportLine):
    type = "origin"

    id: EntryId
    collection: Digest
    source_id: Name | None = None
    follows: EntryId | None = None
    opens_section: bool = False
    version: Count = 1


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    for origin in origins.every(transaction):
        yield OriginLine(
            id=ids[origin.number],
            collection=to_hex(origin.collection),
            source_id=origin.source_id or None,
            follows=ids.get(origin.follows),
            opens_section=bool(origin.opens_section),
            version=origin.version,
        )


def _restore(merge: Merge, lines: Sequence[OriginLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            collection, source_id = from_hex(line.collection), line.source_id or ""
            if source_id and origins.number_of(transaction, collection, source_id):
                continue
            if number := merge.numbers.get(line.id):
                follows = merge.numbers.get(line.follows or "", 0)
                place = (follows, line.opens_section, line.version)
                origins.add(transaction, [Origin(collection, number, source_id, *place)])


PART = Part(("origins",), (OriginLine,), _dump, _restore)
