"""Keyed documents."""

from collections.abc import Iterator, Sequence
from typing import Any

from memloft.documents.api import Documents
from memloft.documents.sql import Document
from memloft.errors import UsageError
from memloft.runtime.parts import ExportLine, Merge, Part
from memloft.runtime.scope import Scope
from memloft.runtime.tally import ALREADY_STORED, BROKEN
from memloft.storage.record import Transaction


class DocumentLine(ExportLine):
    type = "document"

    document: dict[str, Any]


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    return (DocumentLine(document=each.to_dict()) for each in Documents(scope).export())


def _restore(merge: Merge, lines: Sequence[DocumentLine]) -> None:
    try:
        stored = Documents(merge.scope).restore([Document.from_dict(e.document) for e in lines])
    except (UsageError, OverflowError):
        # None of them was stored. Only the broken ones are to be left out.
        if len(lines) == 1:
            merge.tally.skip(BROKEN)
        else:
            for line in lines:
                _restore(merge, [line])
        return
    merge.tally.add(merge.scope.user, "documents", stored)
    merge.tally.skip(ALREADY_STORED, len(lines) - stored)


PART = Part(("documents",), (DocumentLine,), _dump, _restore)
