"""Divides a score among the reasons for it, which are the headings of the signals."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from memloft.search.backend import Numbers
from memloft.search.ranking.model import Floats, Model

_SMALLEST_REASON = 0.005
# These signals of a candidate's surroundings count the candidate too, and its own match is not
# context. Each has the signal that says how much of it is the candidate's own.
_OWN_PART = {
    "context: meaning": "meaning: whole",
    "context: keywords": "keywords",
    "context: keywords, share of best": "keywords: share of best",
    "context: coverage": "keywords: coverage",
    "context: coverage of exchange": "keywords: coverage",
    "session: meaning": "meaning",
    "session: meaning, share of best": "meaning: share of best",
    "session: best keywords": "keywords: best part",
    "session: keywords": "keywords",
    "session: keywords, share of best": "keywords: share of best",
}


def whys(weights: Model, values: Floats, scores: Floats) -> Iterator[dict[str, float]]:
    """Each score shared among the reasons that raised it. Those that lowered it are negative."""
    reasons, counts_under = _reasons(weights.signals)
    wide, own = _own_parts(weights.signals)
    with np.errstate(invalid="ignore"):
        parts = weights.network.parts(values)
        moved = parts[:, wide] * (values[:, own] / np.maximum(values[:, wide], 1e-6)).clip(0, 1)
        totals = parts @ counts_under + moved @ (counts_under[own] - counts_under[wide])
    shares = totals / np.maximum(np.maximum(totals, 0).sum(axis=1, keepdims=True), 1e-6)
    amounts = (shares * scores[:, None]).astype(float).round(3).tolist()
    counted = (np.abs(shares) >= _SMALLEST_REASON).tolist()
    for order, amount, counts in zip(np.argsort(-shares).tolist(), amounts, counted, strict=True):
        yield {reasons[i]: amount[i] for i in order if counts[i]}


@cache
def _reasons(signals: tuple[str, ...]) -> tuple[list[str], Floats]:
    """The distinct reasons, and a column for each that marks the signals that count under it."""
    headings = [name.partition(":")[0] for name in signals]
    # The query is the same for every hit.
    reasons = sorted(set(headings) - {"query"})
    return reasons, np.array([[own == each for each in reasons] for own in headings], np.float32)


@cache
def _own_parts(signals: tuple[str, ...]) -> Numbers:
    """The places of the signals that count the candidate too, then of their counterparts."""
    pairs = [pair for pair in _OWN_PART.items() if set(pair) <= set(signals)]
    return np.array([[signals.index(name) for name in pair] for pair in pairs], np.int64).T
