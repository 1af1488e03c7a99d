"""Fits the scale that turns merits into scores, and puts the relevance floor on it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit

from memloft.search.ranking.model import MATCH_SIGNALS, Floats, Scale, lags

# About as many hits as fill `recall`'s default budget.
SHOWN = 20
# The share of the evidence that is to pass the floor, below and above this size (about 90 rows).
_KEPT_IF_SMALL, _KEPT_IF_LARGE, _SMALL = 0.955, 0.978, 0.65
_DECAY = 1e-4
# Large memories have few labelled irrelevant hits, so their lag would be fitted too low.
_LAG_BOUNDS = (0.75, 1.0)


class Outcome(NamedTuple):
    """One ranked query. If `complete`, whatever is neither evidence nor fine is irrelevant."""

    group: str
    overall: Floats
    size: float
    merits: Floats
    matches: Floats
    is_evidence: NDArray[np.bool_]
    is_fine: NDArray[np.bool_]
    complete: bool


def fit_scale(outcomes: Sequence[Outcome], names: Sequence[str], floor: float) -> Scale:
    """Logistic regression, in which relevant and irrelevant hits weigh the same in all."""
    rows, kinds = [], []
    for each in outcomes:
        order = np.argsort(-each.merits)[:SHOWN]
        right, wrong = (
            order[each.is_evidence[order]],
            order[~(each.is_evidence | each.is_fine)[order]],
        )
        # An unrelated cue is judged by its first hit, since that decides whether any is shown.
        wrong = wrong[: SHOWN if each.is_evidence.any() else 1] if each.complete else wrong[:0]
        behind = lags(each.size, each.merits, each.matches)
        for i in [*right, *wrong]:
            rows.append([*each.overall, *-behind[i]])
            kinds.append((bool(each.is_evidence[i]), each.group))
    signals, relevant = np.array(rows), np.array([kind[0] for kind in kinds])
    counts = Counter(kinds)
    weights = np.array([counts[kind] ** -0.5 for kind in kinds])
    weights /= 2 * np.where(relevant, weights[relevant].sum(), weights[~relevant].sum())

    def loss(fitted: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = signals @ fitted
        value = weights @ (np.logaddexp(0, odds) - relevant * odds) + _DECAY * fitted @ fitted / 2
        return value, signals.T @ (weights * (expit(odds) - relevant)) + _DECAY * fitted

    bounds = [(None, None)] * len(names) + [_LAG_BOUNDS] * 2 + [(0, None)] * len(MATCH_SIGNALS)
    fitted = minimize(loss, np.ones(signals.shape[1]), jac=True, bounds=bounds).x
    odds, sizes = signals @ fitted, signals[:, names.index("query: size")]
    points = []
    for among, kept in ((sizes < _SMALL, _KEPT_IF_SMALL), (sizes >= _SMALL, _KEPT_IF_LARGE)):
        own = among & relevant
        cut = np.quantile(odds[own], 1 - kept, weights=weights[own], method="inverted_cdf")
        points.append((sizes[own].mean(), logit(floor) - cut))
    shifted = [names.index("query: size"), names.index("constant")]
    fitted[shifted] += np.polyfit(*zip(*points, strict=True), deg=1)
    return Scale(*np.split(fitted.astype(np.float32), [len(names)]))
