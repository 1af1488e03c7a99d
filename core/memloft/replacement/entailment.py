"""The pair model's base as it was published, which tells whether one text follows from another."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from memloft.models.hub import Lazy, fetch
from memloft.models.layers import Array, Layers, gelu, map_weights
from memloft.models.onnx import softmax
from memloft.replacement.pair_model import BASE_MODEL, BASE_WEIGHTS, MOST_TOKENS, PairTokenizer

_LAYERS, _HEADS, _HEAD_SIZE = 12, 6, 64
_NORM_EPSILON = 1e-7
# Of contradiction, entailment and neutral.
_ENTAILMENT = 1


class Entailment:
    """Loaded on first use, from the file that the pair model reads too."""

    def __init__(self) -> None:
        self._load = Lazy(f"The entailment model {BASE_MODEL}", _open, _open.cache_clear)

    def __call__(self, premise: str, hypothesis: str) -> float:
        """How likely it is that the hypothesis follows. Raises `ModelError` with no model."""
        tokenizer, encoder = self._load()
        return float(softmax(encoder.logits(tokenizer(premise, hypothesis)))[_ENTAILMENT])


class _Deberta(Layers):
    """DeBERTa-v3, without its buckets for distances above 128 tokens, which no pair reaches."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        super().__init__({k.removeprefix("deberta."): v for k, v in weights.items()}, _NORM_EPSILON)
        table = self._weights["encoder.rel_embeddings.weight"]
        middle = len(table) // 2
        near = self._norm("encoder.LayerNorm", table[middle - MOST_TOKENS : middle + MOST_TOKENS])
        self._distances = [
            [self._heads(layer, part, near) for part in ("query", "key")]
            for layer in range(_LAYERS)
        ]

    # Some BLAS builds raise this flag on small products of finite numbers.
    @np.errstate(invalid="ignore")
    def logits(self, ids: Sequence[int]) -> Array:
        states = self._weights["embeddings.word_embeddings.weight"][list(ids)]
        states = self._norm("embeddings.LayerNorm", states)
        for layer in range(_LAYERS):
            states = self._after_attention(layer, states, self._attend(layer, states))
        pooled = gelu(self.linear("pooler.dense", states[:1]))
        return np.asarray(self.linear("classifier", pooled)[0])

    def _attend(self, layer: int, states: Array) -> Array:
        query, key, value = (self._heads(layer, part, states) for part in ("query", "key", "value"))
        length = len(states)
        by_query, by_key = (
            table[:, MOST_TOKENS - length : MOST_TOKENS + length].mT
            for table in self._distances[layer]
        )
        row, column = np.ogrid[:length, :length]
        distance = row - column + length
        scores = query @ key.mT
        scores += (query @ by_key)[:, row, distance]
        scores += (key @ by_query)[:, column, distance]
        shares = np.exp((scores - scores.max(-1, keepdims=True)) / (3 * _HEAD_SIZE) ** 0.5)
        mixed = shares @ value / shares.sum(-1, keepdims=True)
        return np.asarray(mixed.swapaxes(0, 1).reshape(length, -1))

    def _heads(self, layer: int, part: str, states: Array) -> Array:
        projected = self.linear(f"encoder.layer.{layer}.attention.self.{part}_proj", states)
        return projected.reshape(-1, _HEADS, _HEAD_SIZE).swapaxes(0, 1)


@cache
def _open() -> tuple[PairTokenizer, _Deberta]:
    return PairTokenizer(), _Deberta(map_weights(fetch(BASE_WEIGHTS)))
