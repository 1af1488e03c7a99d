"""Segments: the topics of mid-term memory, and of its archive."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.record import Transaction, marks

_COLUMNS = (
    "number, space, last_used, visits, new_pages, archived, summary, summary_by_llm, keywords,"
    " vector"
)
_STORED_FLOAT = np.dtype("<f4")


@dataclass
class SegmentRow:
    """A topic as it is worked on, and then written back whole.

    Attributes:
        new_pages: The pages that joined since it was last promoted.
        keywords: In how many of its pages each word stands.
        vector: The sum of its pages' vectors. None after a delete, until it is rebuilt.
    """

    number: int
    space: str | None
    last_used: datetime
    visits: int = 0
    new_pages: int = 0
    archived: bool = False
    summary: str = ""
    summary_by_llm: bool = False
    keywords: Counter[str] = field(default_factory=Counter)
    vector: NDArray[np.float32] | None = None


def put(transaction: Transaction, segment: SegmentRow) -> None:
    values = (
        *(segment.number, segment.space, to_micros(segment.last_used), segment.visits),
        *(segment.new_pages, int(segment.archived), segment.summary, int(segment.summary_by_llm)),
        json.dumps(segment.keywords),
        None if segment.vector is None else segment.vector.astype(_STORED_FLOAT).tobytes(),
    )
    remove(transaction, segment.number)
    transaction.run(f"INSERT INTO segments ({_COLUMNS}) VALUES ({marks(values)})", *values)


def remove(transaction: Transaction, number: int) -> None:
    transaction.run("DELETE FROM segments WHERE number = ?", number)


def by_numbers(transaction: Transaction, numbers: Iterable[int]) -> list[SegmentRow]:
    sql = f"SELECT {_COLUMNS} FROM segments WHERE number IN ({{}}) ORDER BY number"
    return [_segment(*row) for row in transaction.rows_among(sql, numbers)]


def in_use(transaction: Transaction) -> list[SegmentRow]:
    return _select(transaction, "archived = 0")


def archived(transaction: Transaction) -> list[SegmentRow]:
    return _select(transaction, "archived = 1")


def to_rebuild(transaction: Transaction) -> list[SegmentRow]:
    return _select(transaction, "vector IS NULL")


def clear(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many(
        "UPDATE segments SET summary = '', summary_by_llm = 0, keywords = '{}', vector = NULL"
        " WHERE number = ?",
        zip(numbers),
    )


def _select(transaction: Transaction, where: str) -> list[SegmentRow]:
    sql = f"SELECT {_COLUMNS} FROM segments WHERE {where} ORDER BY number"
    return [_segment(*row) for row in transaction.rows(sql)]


def _segment(number: int, space: str | None, last_used: int, *rest: Any) -> SegmentRow:
    visits, new_pages, is_archived, summary, by_llm, keywords, vector = rest
    return SegmentRow(
        *(number, space, from_micros(last_used), visits, new_pages, bool(is_archived)),
        summary=summary,
        summary_by_llm=bool(by_llm),
        keywords=Counter(json.loads(keywords)),
        vector=None if vector is None else np.frombuffer(vector, _STORED_FLOAT),
    )


def drop_vectors(transaction: Transaction) -> None:
    transaction.run("UPDATE segments SET vector = NULL")
