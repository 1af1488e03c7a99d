"""Trains the pair model's own weights. See docs/replacement.md."""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from network import Network
from pairs import Pair, read_pairs
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from memloft.models.hub import fetch
from memloft.models.layers import map_weights
from memloft.replacement.pair_model import BASE_WEIGHTS, OWN_WEIGHTS, open_tokenizer

BATCH = 16
LEARNING_RATE = 5e-4
WARM_UP = 0.06
# Some labels are arguable, so none is taken as certain.
SMOOTHING = 0.01
# Retiring a true statement does more harm than missing a change.
KEEP_WEIGHT = 1.5
STEPS_BETWEEN_SAVES = 100


class Example(NamedTuple):
    states: Tensor
    replaces: bool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=OWN_WEIGHTS)
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    random.seed(options.seed)

    network = Network(map_weights(fetch(BASE_WEIGHTS)))
    pairs = read_pairs()
    training = encode(network, [pair for pair in pairs if not pair.held_out])
    for done in train(network, training, options.epochs):
        np.savez_compressed(options.output, allow_pickle=False, **network.export())
        print(f"Saved at {done:.0%}, after {time.process_time():.0f} s of CPU.", flush=True)
    print(validate(network, encode(network, [pair for pair in pairs if pair.held_out])))


@torch.no_grad()
def encode(network: Network, pairs: Sequence[Pair]) -> list[Example]:
    tokenizer = open_tokenizer()
    rows = [(tokenizer.encode(pair.earlier, pair.later).ids, pair.replaces) for pair in pairs]
    rows.sort(key=lambda row: len(row[0]))
    examples = []
    for start in range(0, len(rows), BATCH):
        batch = rows[start : start + BATCH]
        lower = network.lower(*pad([torch.tensor(ids) for ids, _ in batch]))
        examples += [
            Example(states[: len(ids)], replaces)
            for states, (ids, replaces) in zip(lower, batch, strict=True)
        ]
    return examples


def train(network: Network, examples: Sequence[Example], epochs: int) -> Iterator[float]:
    """Yields the share that is done, now and then and at the end."""
    parameters = list(network.own.values())
    optimizer = torch.optim.AdamW(parameters, LEARNING_RATE, weight_decay=0.05, fused=True)
    plan = [batch for _ in range(epochs) for batch in batches(examples)]
    steps = len(plan)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for step, batch in enumerate(plan, 1):
        logits, labels = score(network, batch)
        targets = labels.clamp(SMOOTHING, 1 - SMOOTHING)
        weights = torch.where(labels == 1, 1.0, KEEP_WEIGHT)
        loss = binary_cross_entropy_with_logits(logits, targets, weights)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        schedule.step()
        if step % STEPS_BETWEEN_SAVES == 0 or step == steps:
            yield step / steps


@torch.no_grad()
def validate(network: Network, examples: Sequence[Example]) -> str:
    scored = [score(network, batch) for batch in batches(examples)]
    logits, labels = (torch.cat(part) for part in zip(*scored, strict=True))
    bar = logits[labels == 0].quantile(0.98)
    caught = (logits[labels == 1] > bar).float().mean()
    loss = binary_cross_entropy_with_logits(logits, labels)
    return f"loss {loss:.3f}; {caught:.1%} caught with 2% wrongly retired, at {bar.sigmoid():.2f}"


def batches(examples: Sequence[Example]) -> list[list[Example]]:
    """In random order, each of about one length, so that little is padded."""
    ordered = sorted(examples, key=lambda example: len(example.states) + 2 * random.random())
    found = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    random.shuffle(found)
    return found


def score(network: Network, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    logits = network.upper(*pad([example.states for example in batch]))
    return logits, torch.tensor([float(example.replaces) for example in batch])


def pad(rows: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The rows as one tensor, and which of its places are not padding."""
    lengths = torch.tensor([len(row) for row in rows])
    return pad_sequence(rows, batch_first=True), torch.arange(int(lengths.max())) < lengths[:, None]


if __name__ == "__main__":
    main()
