"""The training loop that the reader and the pair model share."""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

_WARM_UP = 0.06
_TOKENS_PER_BATCH = 900
_MOST_PER_BATCH = 48


def arguments(description: str | None, output: Path, epochs: int, rate: float) -> Any:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--output", type=Path, default=output)
    parser.add_argument("--checkpoint", type=Path, help="Start from it if it exists; save to it.")
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--rate", type=float, default=rate)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="Faster where the CPU has it.")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def prepare(network: nn.Module, options: Any) -> None:
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    if options.checkpoint and options.checkpoint.exists():
        network.load_state_dict(torch.load(options.checkpoint), strict=False)


def fit(
    network: nn.Module,
    epochs: Sequence[Sequence[Any]],
    loss_of: Callable[[Sequence[Any]], Tensor],
    options: Any,
) -> None:
    """Trains on each epoch's examples, which have `ids`."""
    plan = [batch for examples in epochs for batch in batches(examples)]
    trained = {name: each for name, each in network.named_parameters() if each.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), options.rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda step: min((step + 1) / (_WARM_UP * len(plan) + 1), 1 - step / (len(plan) + 1)),
    )
    network.train()
    losses = []
    for step, batch in enumerate(plan, 1):
        with torch.autocast("cpu", enabled=options.bfloat16):
            loss = loss_of(batch)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0 or step == len(plan):
            mean, cpu = sum(losses[-50:]) / len(losses[-50:]), time.process_time()
            print(f"{step} of {len(plan)}: loss {mean:.3f}, {cpu:.0f} s of CPU", flush=True)
            if options.checkpoint:
                torch.save(trained, options.checkpoint)
    network.eval()


def batches(examples: Sequence[Any]) -> list[list[Any]]:
    """In random order, each of about one length, so that little is padded."""
    found: list[list[Any]] = []
    for example in sorted(examples, key=lambda each: len(each.ids) + 2 * random.random()):
        room = min(_TOKENS_PER_BATCH // len(example.ids), _MOST_PER_BATCH)
        if not found or len(found[-1]) >= room:
            found.append([])
        found[-1].append(example)
    random.shuffle(found)
    return found


def padded(rows: Sequence[Sequence[Any]], filler: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], True, filler)


def mask_of(batch: Sequence[Any]) -> Tensor:
    return padded([[1] * len(each.ids) for each in batch])
