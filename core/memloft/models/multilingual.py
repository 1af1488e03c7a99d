"""The multilingual embedder, run from its publisher's own weights without torch."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from memloft.models.cores import in_batches
from memloft.models.hub import HubFile, Lazy, fetch
from memloft.models.layers import Array, Layers, map_weights

MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
TOKENIZER = HubFile(
    MULTILINGUAL_MODEL,
    _REVISION,
    "tokenizer.json",
    "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
)
WEIGHTS = HubFile(
    MULTILINGUAL_MODEL,
    _REVISION,
    "model.safetensors",
    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
)

_LAYERS, _HEADS, _HEAD_SIZE = 12, 12, 32
_NORM_EPSILON = 1e-12
_MOST_TOKENS = 256
_TEXTS_PER_RUN = 16


class MultilingualEmbedder:
    """Puts texts of about 50 languages into one space. It is loaded on first use."""

    name = MULTILINGUAL_MODEL

    def __init__(self) -> None:
        self._load = Lazy(f"The embedder {self.name}", _open)

    def embed(self, texts: Sequence[str]) -> Array:
        tokenizer, encoder = self._load()
        sequences = [tokenizer.encode(text).ids for text in texts]
        none = np.zeros((0, _HEADS * _HEAD_SIZE), np.float32)
        means = np.concatenate([none, *in_batches(encoder.mean_states, sequences, _TEXTS_PER_RUN)])
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True))


class _Bert(Layers):
    # Some BLAS builds raise this flag on small products of finite numbers.
    @np.errstate(invalid="ignore")
    def mean_states(self, sequences: Sequence[Sequence[int]]) -> Array:
        # Sequences lie end to end, so that nothing is padded.
        spans = list(pairwise(accumulate(map(len, sequences), initial=0)))
        positions = np.concatenate([np.arange(len(each)) for each in sequences])
        states = self._weights["embeddings.word_embeddings.weight"][np.concatenate(sequences)]
        states += self._weights["embeddings.position_embeddings.weight"][positions]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._norm("embeddings.LayerNorm", states)
        for layer in range(_LAYERS):
            states = self._after_attention(layer, states, self._attend(layer, states, spans))
        return np.array([states[start:end].mean(axis=0) for start, end in spans])

    def _attend(self, layer: int, states: Array, spans: Sequence[tuple[int, int]]) -> Array:
        queries, keys, values = (
            self.linear(f"encoder.layer.{layer}.attention.self.{part}", states)
            .reshape(-1, _HEADS, _HEAD_SIZE)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attended = np.empty_like(states)
        for start, end in spans:
            scores = queries[:, start:end] @ keys[:, start:end].mT
            shares = np.exp((scores - scores.max(-1, keepdims=True)) / _HEAD_SIZE**0.5)
            mixed = shares @ values[:, start:end] / shares.sum(-1, keepdims=True)
            attended[start:end] = mixed.swapaxes(0, 1).reshape(end - start, -1)
        return attended


@cache
def _open() -> tuple[Any, _Bert]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(fetch(TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    weights = map_weights(fetch(WEIGHTS))
    return tokenizer, _Bert(weights, _NORM_EPSILON)
