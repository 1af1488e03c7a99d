"""The fitted weights, and how they turn signals into an order and a score."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.models.onnx import sigmoid
from memloft.search.arrays import product

Floats = NDArray[np.float32]

# Above these log-odds, every score would round to 1.
_HIGHEST_LOG_ODDS = 3.5
# The signals that say how well a candidate meets the query, whatever kind of entry it is.
MATCH_SIGNALS = ("context: meaning", "context: coverage", "association")


class Network(NamedTuple):
    """A weight for each signal, and one small layer through which signals act on each other."""

    direct: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Network":
        """From what `stored` gave."""
        rows = np.array(list(stored["signals"].values()), np.float32)
        rest = np.array([stored["bias"], stored["output"]], np.float32)
        return cls(rows[:, 0].copy(), rows[:, 1:].copy(), *rest)

    def stored(self, signals: Sequence[str]) -> dict[str, Any]:
        rows = np.column_stack([self.direct, self.hidden])
        return {
            "signals": dict(zip(signals, map(_rounded, rows), strict=True)),
            "bias": _rounded(self.bias),
            "output": _rounded(self.output),
        }

    def merits(self, signals: Floats) -> Floats:
        """One for each row of signals. Only their differences within one query mean anything."""
        hidden = np.maximum(product(signals, self.hidden) + self.bias, 0)
        return np.asarray(signals @ self.direct + hidden @ self.output)

    def parts(self, signals: Floats) -> Floats:
        """What each signal adds to each candidate's merit, as all rise together from zero."""
        rise = product(signals, self.hidden)
        passed_on = np.maximum(rise + self.bias, 0) - np.maximum(self.bias, 0)
        active = np.divide(passed_on, rise, out=np.zeros_like(rise), where=rise != 0)
        return np.asarray(signals * (self.direct + product(active * self.output, self.hidden.T)))


class Scale(NamedTuple):
    """Log-odds of relevance: how well the memory meets the query, less the lag behind the best.

    Attributes:
        overall: A weight for each of the query's `overall` signals.
        lag: What a unit of merit costs in the smallest memories, and in the largest. Then, in
            small memories, what a unit of each of `MATCH_SIGNALS` costs. Without these, one
            strong match would lift unrelated entries over the floor.
    """

    overall: Floats
    lag: Floats

    def scores(self, overall: Floats, size: float, merits: Floats, matches: Floats) -> Floats:
        """From 0 to 1. None is lower than that of a candidate with less merit."""
        log_odds = overall @ self.overall - lags(size, merits, matches) @ self.lag
        rising = np.argsort(merits)
        log_odds[rising] = np.maximum.accumulate(log_odds[rising])
        log_odds[log_odds > 0] *= min(_HIGHEST_LOG_ODDS / max(log_odds.max(), 1), 1)
        return sigmoid(log_odds)


def lags(size: float, merits: Floats, matches: Floats) -> Floats:
    """How far each candidate is behind the best, with a column for each weight of `Scale.lag`."""
    behind = merits.max() - merits
    columns = [behind * (1 - size), behind * size, (matches.max(axis=0) - matches) * (1 - size)]
    return np.column_stack(columns).astype(np.float32)


class Model(NamedTuple):
    signals: tuple[str, ...]
    network: Network
    overall_signals: tuple[str, ...]
    scale: Scale


@cache
def load(name: str) -> Model:
    """The model named "hybrid", or "keywords" for a query with no vector."""
    stored = json.loads((files(__package__) / "weights" / f"{name}.json").read_bytes())
    return Model(
        tuple(stored["signals"]),
        Network.of(stored),
        tuple(stored["overall"]),
        Scale(
            np.array(list(stored["overall"].values()), np.float32),
            np.array(stored["lag"], np.float32),
        ),
    )


def dumps(model: Model) -> str:
    """The text that `load` reads."""
    overall = dict(zip(model.overall_signals, _rounded(model.scale.overall), strict=True))
    scale = {"overall": overall, "lag": _rounded(model.scale.lag)}
    return as_lines(model.network.stored(model.signals) | scale)


def as_lines(stored: dict[str, Any]) -> str:
    """JSON with a line for each signal."""
    return json.dumps(stored).replace(', "', ',\n"') + "\n"


def _rounded(values: Floats) -> list[float]:
    return [round(value, 4) for value in values.tolist()]
