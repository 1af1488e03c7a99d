"""`memloft.replacement.deberta` in torch, with low-rank changes to learn in its upper layers."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from memloft.models.products import Array
from memloft.replacement.deberta import HEAD_SIZE, HEADS, LAYERS, MOST_TOKENS, NORM_EPSILON

FROZEN_LAYERS = 4
RANK = 16
_ADAPTED = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


class Network:
    def __init__(self, base: dict[str, Array]) -> None:
        self._base = {name: torch.tensor(tensor) for name, tensor in base.items()}
        self.own: dict[str, Tensor] = {}
        for layer in range(FROZEN_LAYERS, LAYERS):
            for part in _ADAPTED:
                name = f"encoder.layer.{layer}.{part}"
                outputs, inputs = base[f"{name}.weight"].shape
                self.own[f"{name}.down"] = torch.randn(RANK, inputs) / inputs**0.5
                self.own[f"{name}.up"] = torch.zeros(outputs, RANK)
        # The head starts as the base's own score for "contradiction", made linear and gentle.
        contradiction = self._base["classifier.weight"][0] - self._base["classifier.weight"][2]
        direction = contradiction @ self._base["pooler.dense.weight"]
        self.own["head.weight"] = 0.15 * direction[None] / direction.norm()
        self.own["head.bias"] = torch.zeros(1)
        for tensor in self.own.values():
            tensor.requires_grad_()
        table = self._base["encoder.rel_embeddings.weight"]
        middle = len(table) // 2
        near = table[middle - MOST_TOKENS : middle + MOST_TOKENS]
        self._distances = self._norm("encoder.LayerNorm", near)

    def lower(self, ids: Tensor, present: Tensor) -> Tensor:
        """The output of the frozen layers, which need run only once for a pair."""
        states = self._base["embeddings.word_embeddings.weight"][ids]
        states = self._norm("embeddings.LayerNorm", states)
        for layer in range(FROZEN_LAYERS):
            states = self._layer(layer, states, present)
        return states

    def upper(self, states: Tensor, present: Tensor) -> Tensor:
        """The logit of "replaces" for each pair."""
        for layer in range(FROZEN_LAYERS, LAYERS):
            states = self._layer(layer, states, present)
        return functional.linear(states[:, 0], self.own["head.weight"], self.own["head.bias"])[:, 0]

    def export(self) -> dict[str, np.ndarray]:
        return {name: tensor.detach().half().numpy() for name, tensor in self.own.items()}

    def _layer(self, layer: int, states: Tensor, present: Tensor) -> Tensor:
        name = f"encoder.layer.{layer}"
        attended = self._attend(f"{name}.attention.self", states, present)
        if layer == LAYERS - 1:
            states, attended = states[:, :1], attended[:, :1]
        states = self._add(f"{name}.attention.output", states, attended)
        inner = functional.gelu(self._linear(f"{name}.intermediate.dense", states))
        return self._add(f"{name}.output", states, inner)

    def _attend(self, name: str, states: Tensor, present: Tensor) -> Tensor:
        def heads(part: str, source: Tensor) -> Tensor:
            projected = self._linear(f"{name}.{part}_proj", source)
            return projected.unflatten(-1, (HEADS, HEAD_SIZE)).transpose(-2, -3)

        count, length, _ = states.shape
        near = self._distances[MOST_TOKENS - length : MOST_TOKENS + length]
        query, key, value = (heads(part, states) for part in ("query", "key", "value"))
        places = torch.arange(length)
        distance = (places[:, None] - places + length).expand(count, HEADS, -1, -1)
        scores = query @ key.mT
        scores = scores + _by_head(query, heads("key", near)).gather(-1, distance)
        scores = scores + _by_head(key, heads("query", near)).gather(-1, distance.mT).mT
        scores = scores.masked_fill(~present[:, None, None], -torch.inf) / (3 * HEAD_SIZE) ** 0.5
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _linear(self, name: str, states: Tensor) -> Tensor:
        result = functional.linear(states, self._base[f"{name}.weight"], self._base[f"{name}.bias"])
        if f"{name}.up" not in self.own:
            return result
        low = states.flatten(0, -2) @ self.own[f"{name}.down"].T
        return result.flatten(0, -2).addmm(low, self.own[f"{name}.up"].T).view_as(result)

    def _add(self, name: str, states: Tensor, update: Tensor) -> Tensor:
        return self._norm(f"{name}.LayerNorm", states + self._linear(f"{name}.dense", update))

    def _norm(self, name: str, states: Tensor) -> Tensor:
        weight, bias = self._base[f"{name}.weight"], self._base[f"{name}.bias"]
        return functional.layer_norm(states, weight.shape, weight, bias, NORM_EPSILON)


def _by_head(tokens: Tensor, distances: Tensor) -> Tensor:
    return torch.einsum("bhtd,hrd->bhtr", tokens, distances)
