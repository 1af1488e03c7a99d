"""DeBERTa-v3's encoder in NumPy, which gives the same answers on every CPU and needs no torch."""

import json
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

LAYERS = 12
HEADS = 6
HEAD_SIZE = 64
# DeBERTa groups greater distances between tokens into buckets, which this encoder leaves out.
MOST_TOKENS = 128
NORM_EPSILON = 1e-7


def map_weights(path: str) -> dict[str, Array]:
    """The float tensors of a safetensors file, mapped: most of the vocabulary is never read."""
    with Path(path).open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    data = np.asarray(np.memmap(path, np.uint8, "r", offset=8 + size))
    return {
        name.removeprefix("deberta."): data[slice(*tensor["data_offsets"])]
        .view(np.float32)
        .reshape(tensor["shape"])
        for name, tensor in header.items()
        if tensor.get("dtype") == "F32"
    }


class Encoder:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = {
            # BLAS needs aligned memory, which the file does not promise.
            name: tensor if "word_embeddings" in name else np.require(tensor, requirements="A")
            for name, tensor in weights.items()
        }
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
            name = f"encoder.layer.{layer}"
            attended = self._attend(layer, states, spans)
            if layer == LAYERS - 1:
                firsts = [start for start, _ in spans]
                states, attended = states[firsts], attended[firsts]
            states = self._add(f"{name}.attention.output", states, attended)
            inner = _gelu(self.linear(f"{name}.intermediate.dense", states))
            states = self._add(f"{name}.output", states, inner)
        return states

    def linear(self, name: str, states: Array) -> Array:
        result = states @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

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

    def _add(self, name: str, states: Array, update: Array) -> Array:
        return self._norm(f"{name}.LayerNorm", states + self.linear(f"{name}.dense", update))

    def _norm(self, name: str, states: Array) -> Array:
        centred: Array = states - states.mean(-1, keepdims=True)
        variance = np.vecdot(centred, centred)[:, None] / states.shape[-1]
        centred /= np.sqrt(variance + NORM_EPSILON)
        centred *= self._weights[f"{name}.weight"]
        centred += self._weights[f"{name}.bias"]
        return centred


def _gelu(states: Array) -> Array:
    """The tanh form, in place, since NumPy has no `erf`."""
    gate = states * states
    gate *= 0.044715 * 0.7978846
    gate += 0.7978846
    gate *= states
    np.tanh(gate, out=gate)
    gate += 1
    states *= gate
    states *= 0.5
    return states
