"""Puts candidates in order, with a score and the reasons for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from memloft.search.ranking import model
from memloft.search.ranking.adjustments import adjusted
from memloft.search.ranking.candidates import Candidates
from memloft.search.ranking.reasons import whys
from memloft.search.ranking.signals import Signals, measure

_EXPLAINED_AT_ONCE = 16


class Ranked(NamedTuple):
    """A row, and which of the searched indexes it is in.

    Attributes:
        measured: The signals of all the candidates, and its place among them.
    """

    origin: int
    number: int
    score: float
    why: dict[str, float]
    measured: tuple[Signals, int] | None = None


def rank(found: Sequence[Candidates]) -> Iterator[Ranked]:
    """The candidates of several indexes in one order, best first."""
    # Some BLAS builds raise this flag on small products of finite numbers.
    with np.errstate(invalid="ignore"):
        signals = measure(found)
        if signals is None:
            return
        weights = model.load("keywords" if found[0].query.vector is None else "hybrid")
        values = signals.table(weights.signals)
        merits = adjusted(weights.network.merits(values), signals)
        overall = np.array([signals.overall[name] for name in weights.overall_signals], np.float32)
        size, matches = signals.overall["query: size"], signals.table(model.MATCH_SIGNALS)
        scores = weights.scale.scores(overall, size, merits, matches)
    # Of equals, the one written last comes first.
    order = np.lexsort((-signals.numbers, signals.origins, -merits))
    for start in range(0, len(order), _EXPLAINED_AT_ONCE):
        batch = order[start : start + _EXPLAINED_AT_ONCE]
        columns = (signals.origins[batch], signals.numbers[batch], scores[batch])
        places = ((signals, place) for place in batch.tolist())
        reasons = whys(weights, values[batch], scores[batch])
        yield from map(Ranked, *(each.tolist() for each in columns), reasons, places)
