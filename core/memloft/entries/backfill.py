"""Filling in the vectors of what was stored while the embedder was out of reach."""

from memloft import limits
from memloft.entries.writer import EntryWriter
from memloft.runtime.scope import Scope
from memloft.storage import analyses, entries
from memloft.types import Progress

_ROWS_PER_COMMIT = 32


def fill_vectors(scope: Scope, most: int | None = None, progress: Progress | None = None) -> None:
    """With `most`, for a caller who is waiting: only so many entries, and no long one."""
    with scope.read() as transaction:
        missing = analyses.without_vectors(transaction)[:most]
    for start in range(0, len(missing), _ROWS_PER_COMMIT):
        numbers = missing[start : start + _ROWS_PER_COMMIT]
        with scope.read() as transaction:
            rows = entries.by_numbers(transaction, numbers)
        if most is not None:
            rows = {n: r for n, r in rows.items() if len(r.entry.text) <= limits.QUICK_CHARACTERS}
        if not rows:
            continue
        writer = EntryWriter(scope, [row.entry.text for row in rows.values()])
        if not writer.have_vectors:
            return
        with scope.write() as transaction:
            for number, row in entries.by_numbers(transaction, numbers).items():
                if row == rows.get(number):
                    writer.put_analysis(transaction, row)
        if progress:
            progress(start + len(numbers), len(missing))
