"""All of one user's memory as JSON objects, and back."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from typing import Any

from pydantic import ValidationError

from memloft.entries import delete, spool
from memloft.errors import UsageError
from memloft.json_strings import map_strings
from memloft.private import without_private
from memloft.runtime.feature import features
from memloft.runtime.parts import ExportLine, Merge, Part
from memloft.runtime.scope import Scope
from memloft.runtime.tally import BROKEN, Tally
from memloft.storage import entries, transfer


def dump(scope: Scope) -> Iterator[dict[str, Any]]:
    """The user's lines, from one snapshot. Their values are JSON values or times."""
    spool.drain(scope)
    with scope.read() as transaction:
        due = entries.expired(transaction, scope.now())
    if due:
        delete.compact(scope)
    with scope.read() as transaction:
        ids = transfer.entry_ids(transaction)
        for part in _parts(scope):
            for line in part.dump(scope, transaction, ids):
                yield {"type": line.type, **line.model_dump(exclude_defaults=True)}


def restore(scope: Scope, records: Iterable[Mapping[str, Any]], tally: Tally) -> None:
    spool.drain(scope)
    with scope.read() as transaction:
        merge = Merge(scope, tally, into_empty=transfer.is_empty(transaction))
    for part, group in groupby(_checked(_parts(scope), records, tally), key=lambda pair: pair[0]):
        lines = (line for _, line in group)
        while batch := list(islice(lines, part.lines_per_commit)):
            part.restore(merge, batch)


def _parts(scope: Scope) -> list[Part]:
    return [part for feature in features(scope) for part in feature.parts]


def _checked(
    parts: Iterable[Part], records: Iterable[Mapping[str, Any]], tally: Tally
) -> Iterator[tuple[Part, ExportLine]]:
    types = {line.type: (part, line) for part in parts for line in part.lines}
    for record in records:
        if (name := str(record.get("type"))) not in types:
            tally.skip("unknown kind of record")
            continue
        part, line = types[name]
        try:
            # Other lines are sealed, verbatim, or hold no words of their own.
            public = map_strings(record, without_private) if name == "entry" else record
            checked = line.model_validate(public)
        except (ValidationError, UsageError, OverflowError, RecursionError):
            tally.skip(BROKEN)
        else:
            yield part, checked
