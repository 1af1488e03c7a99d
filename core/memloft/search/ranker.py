"""Puts candidates in order, with a score and the reasons for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from memloft.search import model
from memloft.search.candidates import Candidates
from memloft.search.signals import measure, reason

_SMALLEST_REASON = 0.005


class Ranked(NamedTuple):
    """A row, and which of the searched indexes it is in."""

    origin: int
    number: int
    score: float
    why: dict[str, float]


def rank(found: Sequence[Candidates]) -> Iterator[Ranked]:
    """The candidates of several indexes in one order, best first."""
    signals = measure(found)
    if signals is None:
        return
    weights = model.load("keywords" if found[0].query.vector is None else "hybrid")
    values = signals.table(weights.signals)
    merits = weights.network.merits(values)
    overall = np.array([signals.overall[name] for name in weights.overall_signals], np.float32)
    scores = weights.scale.scores(overall, signals.overall["size"], merits)
    reasons = [reason(name) for name in weights.signals]
    # Of equals, the one written last comes first.
    for i in np.lexsort((-signals.numbers, signals.origins, -merits)).tolist():
        score = float(scores[i])
        why = _why(reasons, weights.network.parts(values[i]).tolist(), score)
        yield Ranked(int(signals.origins[i]), int(signals.numbers[i]), score, why)


def _why(reasons: Sequence[str | None], parts: Sequence[float], score: float) -> dict[str, float]:
    """The score shared among the reasons that raised it. Those that lowered it are negative."""
    totals: dict[str, float] = {}
    for name, part in zip(reasons, parts, strict=True):
        if name and part:
            totals[name] = totals.get(name, 0.0) + part
    whole = sum(total for total in totals.values() if total > 0) or 1.0
    ordered = sorted(totals.items(), key=lambda each: -each[1])
    return {
        name: round(score * total / whole, 3)
        for name, total in ordered
        if abs(total) >= _SMALLEST_REASON * whole
    }
