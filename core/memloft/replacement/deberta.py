"""DeBERTa-v3's encoder in NumPy, which needs no torch."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

import numpy as np

from memloft.models.layers import Layers
from memloft.models.products import Array

LAYERS = 12
HEADS = 12
HEAD_SIZE = 64
# DeBERTa groups greater distances between tokens into buckets, which this encoder leaves out.
MOST_TOKENS = 128
NORM_EPSILON = 1e-7


class Encoder(Layers):
    def __init__(self, weights: Mapping[str, Array], rounded: bool) -> None:
        super().__init__(weights, NORM_EPSILON, rounded)
        table = weights["encoder.rel_embeddings.weight"]
        middle = len(table) // 2
        near = self._norm("encoder.LayerNorm", table[middle - MOST_TOKENS : middle + MOST_TOKENS])
        self._distances = [
            [self._heads(layer, part, near) for part in ("query", "key")] for layer in range(LAYERS)
        ]

    def first_states(self, sequences: Sequence[Sequence[int]]) -> Array:
        """The last hidden state of each sequence's first token."""
        # Sequences lie end to end, so that nothing is padded.
        spans = list(pairwise(accumulate(map(len, sequences), initial=0)))
        states = self._weights["embeddings.word_embeddings.weight"][np.concatenate(sequences)]
        states = self._norm("embeddings.LayerNorm", states)
        for layer in range(LAYERS):
            attended = self._attend(layer, states, spans)
            if layer == LAYERS - 1:
                firsts = [start for start, _ in spans]
                states, attended = states[firsts], attended[firsts]
            states = self._after_attention(layer, states, attended)
        return states

    def _attend(self, layer: int, states: Array, spans: Sequence[tuple[int, int]]) -> Array:
        queries, keys, values = (
            self._heads(layer, part, states) for part in ("query", "key", "value")
        )
        attended = np.empty_like(states)
        for start, end in spans:
            length = end - start
            query, key = queries[:, start:end], keys[:, start:end]
            by_query, by_key = (
                table[:, MOST_TOKENS - length : MOST_TOKENS + length].mT
                for table in self._distances[layer]
            )
            row, column = np.ogrid[:length, :length]
            distance = row - column + length
            scores = query @ key.mT
            scores += (query @ by_key)[:, row, distance]
            scores += (key @ by_query)[:, column, distance]
            shares = np.exp((scores - scores.max(-1, keepdims=True)) / (3 * HEAD_SIZE) ** 0.5)
            mixed = shares @ values[:, start:end] / shares.sum(-1, keepdims=True)
            attended[start:end] = mixed.swapaxes(0, 1).reshape(length, -1)
        return attended

    def _heads(self, layer: int, part: str, states: Array) -> Array:
        projected = self.linear(f"encoder.layer.{layer}.attention.self.{part}_proj", states)
        return projected.reshape(-1, HEADS, HEAD_SIZE).swapaxes(0, 1)
