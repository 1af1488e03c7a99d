"""Trains the pair model."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification

from fitting import loop, packing
from fitting.pair_model.pairs import KEEPS, Pair, pairs_of_lives, written_pairs
from memloft.models.hub import fetch
from memloft.replacement.pair_model import (
    BASE_WEIGHTS,
    MOST_TOKENS,
    OWN_WEIGHTS,
    PairModel,
    PairTokenizer,
)

_FROZEN_LAYERS = 3
_FALSE_ALARM = 0.15
_RANKS_SCORED, _REPEATS, _SHARE_WRITTEN_AGAIN = 2, 3, 0.3
_SHARE_OF_FAR_PAIRS = 0.08
_SHARE_OF_RIVALS = 0.45
# The base's classes are contradiction, entailment and neutral.
_NEUTRAL, _CONTRADICTION = 2, 0


class Example(NamedTuple):
    ids: list[int]
    pair: Pair


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModelForSequenceClassification.from_pretrained(
            BASE_WEIGHTS.model,
            revision=BASE_WEIGHTS.revision,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        body, head = self.model.deberta, self.model.classifier
        self.words = body.embeddings.word_embeddings
        order = [_NEUTRAL, _CONTRADICTION, _CONTRADICTION]
        head.weight.data, head.bias.data = head.weight.data[order], head.bias.data[order]
        head.bias.data[1] -= 2
        _keep_only_near_positions(body.encoder)
        for part in (body.embeddings, body.encoder.rel_embeddings, body.encoder.LayerNorm):
            part.requires_grad_(False)
        body.encoder.layer[:_FROZEN_LAYERS].requires_grad_(False)

    def forward(self, words: Tensor, segments: Tensor, mask: Tensor | None = None) -> Tensor:
        return self.model(inputs_embeds=words, attention_mask=mask).logits

    def logits(self, batch: Sequence[Example]) -> Tensor:
        ids = loop.padded([each.ids for each in batch])
        return self(self.words(ids), torch.zeros_like(ids), loop.mask_of(batch))


def _keep_only_near_positions(encoder: nn.Module) -> None:
    """No pair is longer than `MOST_TOKENS`, and the other distances would cost a third more."""
    table = encoder.rel_embeddings.weight.data
    middle = len(table) // 2
    near = table[middle - MOST_TOKENS : middle + MOST_TOKENS].clone()
    encoder.rel_embeddings = nn.Embedding.from_pretrained(near)
    for part in (encoder, *(layer.attention.self for layer in encoder.layer)):
        part.position_buckets = -1
        part.max_relative_positions = part.pos_ebd_size = MOST_TOKENS


def first_pairs(lived: Sequence[Pair]) -> list[Pair]:
    near = (
        p
        for p in lived
        if p.verdict != KEEPS or not p.rank or random.random() < _SHARE_OF_FAR_PAIRS
    )
    return [*written_pairs(), *near]


def with_false_alarms(lived: Sequence[Pair]) -> list[Pair]:
    """The changes, what the shipped weights take for changes, and a share of the others."""
    near = [pair for pair in lived if pair.verdict == KEEPS and pair.rank < _RANKS_SCORED]
    odds = PairModel().odds([pair[:2] for pair in near])
    alarms = [pair for pair, own in zip(near, odds, strict=True) if 1 - own.keeps > _FALSE_ALARM]
    changes = [pair for pair in lived if pair.verdict != KEEPS]
    others = random.sample(lived, int(_SHARE_OF_FAR_PAIRS * len(lived)))
    print(f"{len(changes)} changes, and {len(alarms)} false alarms in {len(near)} pairs")
    return [*_some_written(), *others, *(alarms + changes) * _REPEATS]


def with_rivals(lived: Sequence[Pair]) -> list[Pair]:
    """Each change beside statements that it leaves alone, or a change's wording would be enough."""
    changes = [pair for pair in lived if pair.verdict != KEEPS]
    changing = {pair.later for pair in changes}
    others = [
        pair
        for pair in lived
        if pair.verdict == KEEPS
        if random.random() < (_SHARE_OF_RIVALS if pair.later in changing else _SHARE_OF_FAR_PAIRS)
    ]
    return [*_some_written(), *changes, *others]


def _some_written() -> list[Pair]:
    return [pair for pair in written_pairs() if random.random() < _SHARE_WRITTEN_AGAIN]


_ROUNDS = {"first": first_pairs, "false-alarms": with_false_alarms, "rivals": with_rivals}


def main() -> None:
    parser = loop.arguments(__doc__, OWN_WEIGHTS, epochs=1, rate=6e-5)
    parser.add_argument("--round", choices=_ROUNDS, default="first")
    options = parser.parse_args()
    network, tokenizer = Network(), PairTokenizer()
    loop.prepare(network, options)
    lived = [pair for pair in pairs_of_lives() if not pair.held_out]
    pairs = _ROUNDS[options.round](lived)
    examples = [Example(tokenizer(*pair[:2]), pair) for pair in pairs if not pair.held_out]

    def loss_of(batch: Sequence[Example]) -> Tensor:
        verdicts = torch.tensor([each.pair.verdict for each in batch])
        return nn.functional.cross_entropy(network.logits(batch), verdicts, label_smoothing=0.01)

    loop.fit(network, [examples] * options.epochs, loss_of, options)
    probes = [each.ids for each in examples[:: len(examples) // 40]]
    packing.pack(network, packing.safetensors_base(fetch(BASE_WEIGHTS)), probes, options.output)


if __name__ == "__main__":
    main()
