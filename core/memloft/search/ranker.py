"""Weighs named signals into one score. Scores are fused, not ranks, which measured worse."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.search.catalog import Catalog
from memloft.search.query import Query
from memloft.search.terms import terms

_WEIGHTS = {
    "meaning": 0.45,
    "keywords": 0.6,
    "nearby keywords": 0.35,
    "named speaker": 0.2,
    "assistant's reply": -0.08,
}
_WEIGHT_ROW = np.array(list(_WEIGHTS.values()), np.float32)
# With no vector to agree with them, keywords have to carry a score alone.
_KEYWORDS_ALONE = 1.6


class Candidates(NamedTuple):
    """Rows of one index, and a row of signals for each."""

    numbers: NDArray[np.int64]
    signals: NDArray[np.float32]


class Ranked(NamedTuple):
    """A row, and which of the searched indexes it is in."""

    origin: int
    number: int
    score: float
    why: dict[str, float]


def candidates(
    query: Query,
    catalog: Catalog,
    meaning: NDArray[np.float32],
    keywords: NDArray[np.float32],
    eligible: NDArray[np.bool_],
    wanted: int,
) -> Candidates:
    numbers = np.flatnonzero(eligible & ((meaning > 0) | (keywords > 0)))
    nearby = np.maximum(
        keywords[catalog.previous.values[numbers]], keywords[catalog.next.values[numbers]]
    )
    is_reply = (catalog.kind.values[numbers] == catalog.code("message")) & (
        catalog.source.values[numbers] != catalog.code("user")
    )
    own_keywords = keywords[numbers] * (_KEYWORDS_ALONE if query.vector is None else 1)
    words = set(terms(query.text))
    named = [code for name, code in catalog.speakers().items() if words.intersection(terms(name))]
    by_named = np.isin(catalog.speaker.values[numbers], named)
    signals = np.column_stack([meaning[numbers], own_keywords, nearby, by_named, is_reply])
    best = np.argsort(-(signals @ _WEIGHT_ROW), kind="stable")[:wanted]
    return Candidates(numbers[best], signals[best])


def rank(found: Sequence[Candidates]) -> Iterator[Ranked]:
    """The candidates of several indexes in one order, best first."""
    origins = np.repeat(np.arange(len(found)), [len(each.numbers) for each in found])
    numbers = np.concatenate([each.numbers for each in found])
    parts = np.concatenate([each.signals for each in found]) * _WEIGHT_ROW
    totals = parts.sum(axis=1)
    for i in np.argsort(-totals, kind="stable"):
        named = sorted(zip(_WEIGHTS, parts[i].tolist(), strict=True), key=lambda part: -part[1])
        why = {name: round(part, 3) for name, part in named if part}
        yield Ranked(int(origins[i]), int(numbers[i]), float(np.clip(totals[i], 0, 1)), why)
