"""Fits the ranker's network, so that each query's evidence outranks its other candidates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from memloft.search.ranking.model import Floats, Network

_UNITS = 16
_MEMBERS = 4
_EPOCHS = 16
_DECAY = 0.01
# Hiding signals at random keeps the network from leaning on what only one data set has.
_HIDDEN_SHARE = 0.1
_CANDIDATES_KEPT = 64
_QUERIES_PER_STEP = 32
_RATE = 0.01


class Example(NamedTuple):
    """One query: a row of signals for each candidate, and which candidates are its evidence."""

    signals: Floats
    is_evidence: NDArray[np.bool_]
    weight: float


class _Padded(NamedTuple):
    """Examples of one length. `right` weighs each piece of evidence; `wrong` marks the others."""

    signals: Floats
    right: Floats
    wrong: Floats


def fit_network(examples: Sequence[Example]) -> Network:
    """The average of a few small networks, which is itself one network."""
    examples = [each for each in examples if 0 < each.is_evidence.mean() < 1]
    sample = np.concatenate([each.signals[::4] for each in examples])
    mean, spread = sample.mean(axis=0), sample.std(axis=0) + np.float32(0.05)
    examples = [each._replace(signals=(each.signals - mean) / spread) for each in examples]
    chance = np.random.default_rng(0)

    # A rough linear fit picks the wrong candidates that are worth learning from.
    rough = np.zeros(len(mean), np.float32)
    rough = _descend(_hardest(examples, rough, chance), rough, 0, _EPOCHS // 2, chance).direct
    hard = _hardest(examples, rough, chance)
    members = [_descend(hard, rough, _UNITS, _EPOCHS, chance) for _ in range(_MEMBERS)]

    hidden = np.hstack([each.hidden for each in members]) / spread[:, None]
    return Network(
        direct=np.mean([each.direct for each in members], axis=0) / spread,
        hidden=hidden,
        bias=np.concatenate([each.bias for each in members]) - mean @ hidden,
        output=np.concatenate([each.output for each in members]) / _MEMBERS,
    )


def _hardest(examples: Sequence[Example], weights: Floats, chance: Generator) -> _Padded:
    signals = np.zeros((len(examples), _CANDIDATES_KEPT, len(weights)), np.float32)
    right, wrong = np.zeros((2, len(examples), _CANDIDATES_KEPT), np.float32)
    for i, (rows, is_evidence, weight) in enumerate(examples):
        priority = rows @ weights + 1.5 * chance.gumbel(size=len(rows)) + 1e3 * is_evidence
        kept = np.argsort(-priority)[:_CANDIDATES_KEPT]
        signals[i, : len(kept)] = rows[kept]
        right[i, : len(kept)] = is_evidence[kept] * weight / is_evidence.sum()
        wrong[i, : len(kept)] = ~is_evidence[kept]
    return _Padded(signals, right / right.sum(axis=1).mean(), wrong)


def _descend(data: _Padded, direct: Floats, units: int, epochs: int, chance: Generator) -> Network:
    """Adam, with a rate that falls to nothing."""
    queries, _, width = data.signals.shape
    hidden, output = (chance.normal(0, 0.1, s).astype(np.float32) for s in ((width, units), units))
    network = Network(direct.copy(), hidden, np.zeros(units, np.float32), output)
    means, squares = ([np.zeros_like(part) for part in network] for _ in range(2))
    batches = [
        batch
        for _ in range(epochs)
        for batch in np.array_split(chance.permutation(queries), queries // _QUERIES_PER_STEP + 1)
    ]
    for step, batch in enumerate(batches, 1):
        shown = (chance.random((len(batch), 1, width)) > _HIDDEN_SHARE) / (1 - _HIDDEN_SHARE)
        signals = data.signals[batch] * shown.astype(np.float32)
        gradients = _gradients(network, _Padded(signals, data.right[batch], data.wrong[batch]))
        rate = _RATE * (1 - step / len(batches)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for part, gradient, mean, square in zip(network, gradients, means, squares, strict=True):
            gradient += _DECAY * part
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)
    return network


def _gradients(network: Network, batch: _Padded) -> Network:
    """Of a softmax loss in which each piece of evidence competes with the wrong candidates only."""
    rows = batch.signals.reshape(-1, len(network.direct))
    active = np.maximum(rows @ network.hidden + network.bias, 0)
    merits = (rows @ network.direct + active @ network.output).reshape(batch.right.shape)
    odds = np.exp(np.maximum(merits - merits.max(axis=1, keepdims=True), -40))
    rivals = (odds * batch.wrong).sum(axis=1, keepdims=True)
    pull = batch.right / (odds + rivals)
    slopes = (odds * batch.wrong * pull.sum(axis=1, keepdims=True) - pull * rivals).ravel()
    slopes /= len(merits)
    inner = (active > 0) * slopes[:, None] * network.output
    return Network(slopes @ rows, rows.T @ inner, inner.sum(axis=0), slopes @ active)
