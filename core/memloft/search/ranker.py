"""Puts candidates in order, with a score and the reasons for it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from memloft.search import model
from memloft.search.backend import Numbers
from memloft.search.candidates import Candidates
from memloft.search.signals import measure

_SMALLEST_REASON = 0.005


class Ranked(NamedTuple):
    """A row, and which of the searched indexes it is in."""

    origin: int
    number: int
    score: float
    why: dict[str, float]


def rank(found: Sequence[Candidates]) -> Iterator[Ranked]:
    """The candidates of several indexes in one order, best first."""
    # Some BLAS builds raise this flag on small products of finite numbers.
    with np.errstate(invalid="ignore"):
        signals = measure(found)
        if signals is None:
            return
        weights = model.load("keywords" if found[0].query.vector is None else "hybrid")
        values = signals.table(weights.signals)
        merits = model.spread_out(weights.network.merits(values), signals.sittings)
        overall = np.array([signals.overall[name] for name in weights.overall_signals], np.float32)
        scores = weights.scale.scores(overall, signals.overall["query: size"], merits)
    reasons, reason_of = _reasons(weights.signals)
    # Of equals, the one written last comes first.
    for i in np.lexsort((-signals.numbers, signals.origins, -merits)).tolist():
        score = float(scores[i])
        totals = np.bincount(reason_of, weights.network.parts(values[i])).tolist()
        why = _why(dict(zip(reasons, totals, strict=True)), score)
        yield Ranked(int(signals.origins[i]), int(signals.numbers[i]), score, why)


@cache
def _reasons(signals: tuple[str, ...]) -> tuple[list[str], Numbers]:
    """The distinct reasons, and which of them each signal counts under."""
    reasons, which = np.unique([name.partition(":")[0] for name in signals], return_inverse=True)
    return reasons.tolist(), which


def _why(totals: dict[str, float], score: float) -> dict[str, float]:
    """The score shared among the reasons that raised it. Those that lowered it are negative."""
    del totals["query"]  # It is the same query for every hit.
    whole = sum(total for total in totals.values() if total > 0) or 1.0
    return {
        name: round(score * total / whole, 3)
        for name, total in sorted(totals.items(), key=lambda each: -each[1])
        if abs(total) >= _SMALLEST_REASON * whole
    }
