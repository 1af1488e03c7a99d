"""Entries with their versions, citations and turns, and what is left of deleted ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from memloft.entries.export.lines import (
    Cited,
    DeletedLine,
    EntryLine,
    Place,
    ReadingFields,
    Said,
    Version,
)
from memloft.entries.export.merge import restore
from memloft.replacement.sql import links
from memloft.runtime.parts import ExportLine, Part
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.storage import citations, entries, sayings, transfer
from memloft.storage.record import Transaction

_ENTRIES_PER_QUERY = 200


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    numbers = list(ids)
    for start in range(0, len(numbers), _ENTRIES_PER_QUERY):
        yield from _lines(scope, transaction, ids, numbers[start : start + _ENTRIES_PER_QUERY])


def _lines(
    scope: Scope, transaction: Transaction, ids: dict[int, str], numbers: Sequence[int]
) -> Iterator[ExportLine]:
    versions, cited = defaultdict(list), defaultdict(list)
    for row in entries.versions(transaction, [ids[number] for number in numbers]):
        versions[row.entry.id].append(row)
    for citation in citations.made_by(transaction, numbers):
        cited[citation.derived].append(Cited(id=ids[citation.source], quote=citation.quote))
    turns = transfer.turns_of(transaction, numbers)
    replaced = links.successors(transaction, numbers, scope.now())
    read = readings.of(transaction, numbers)
    said = sayings.stored(transaction, numbers)
    for number in numbers:
        place = Place.of(*turns[number]) if number in turns else None
        if not (own := versions[ids[number]]):
            yield DeletedLine(id=ids[number], turn=place)
            continue
        row, entry = own[-1], own[-1].entry
        yield EntryLine(
            id=entry.id,
            versions=[Version.of(each.entry) for each in own],
            sayings=tuple(Said(**each._asdict()) for each in said.get(number, ())),
            space=entry.space,
            session=entry.session,
            speaker=entry.speaker,
            message_ids=entry.message_ids,
            expires=entry.expires,
            replaced=number in replaced,
            previous=ids.get(row.previous or 0),
            drawn_from=ids.get(row.parent or 0),
            cites=tuple(cited[number]),
            turn=place,
            reading=ReadingFields(**reading._asdict()) if (reading := read.get(number)) else None,
            demoted=row.noise and entry.kind != "message",
        )


PART = Part(
    ("entries", "sayings", "tombstones", "turns", "citations", "readings"),
    (EntryLine, DeletedLine),
    _dump,
    restore,
)
