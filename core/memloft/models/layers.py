"""The parts of a BERT-like encoder in NumPy."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]


def map_weights(path: str) -> dict[str, Array]:
    """The float tensors of a safetensors file, mapped: most of the vocabulary is never read."""
    with Path(path).open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    data = np.asarray(np.memmap(path, np.uint8, "r", offset=8 + size))
    return {
        name: data[slice(*tensor["data_offsets"])].view(np.float32).reshape(tensor["shape"])
        for name, tensor in header.items()
        if tensor.get("dtype") == "F32"
    }


class Layers:
    def __init__(self, weights: Mapping[str, Array], norm_epsilon: float) -> None:
        # BLAS needs aligned memory, which a mapped file does not promise.
        self._weights = {
            name: each if "embeddings" in name else np.require(each, requirements="A")
            for name, each in weights.items()
        }
        self._norm_epsilon = norm_epsilon

    def linear(self, name: str, states: Array) -> Array:
        result = states @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _after_attention(self, layer: int, states: Array, attended: Array) -> Array:
        name = f"encoder.layer.{layer}"
        states = self._add(f"{name}.attention.output", states, attended)
        inner = gelu(self.linear(f"{name}.intermediate.dense", states))
        return self._add(f"{name}.output", states, inner)

    def _add(self, name: str, states: Array, update: Array) -> Array:
        return self._norm(f"{name}.LayerNorm", states + self.linear(f"{name}.dense", update))

    def _norm(self, name: str, states: Array) -> Array:
        centred: Array = states - states.mean(-1, keepdims=True)
        variance = np.vecdot(centred, centred)[:, None] / states.shape[-1]
        centred /= np.sqrt(variance + self._norm_epsilon)
        centred *= self._weights[f"{name}.weight"]
        centred += self._weights[f"{name}.bias"]
        return centred


def gelu(states: Array) -> Array:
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
