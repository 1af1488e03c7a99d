"""Trains the model that turns a cue's vector into that of the statement that would bear on it."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, normalize

from fitting.association.pairs import Association, read_associations
from fitting.cached_embedder import DEFAULT_CACHE, CachedEmbedder
from memloft.search.association import WEIGHTS

_BATCH = 512


class Network(nn.Module):
    """It starts as the identity, so that it loses nothing that the embedder knows."""

    def __init__(self, width: int, units: int, noise: float) -> None:
        super().__init__()
        self.up, self.down = nn.Linear(width, units), nn.Linear(units, width)
        nn.init.normal_(self.up.weight)
        nn.init.zeros_(self.down.weight)
        nn.init.zeros_(self.down.bias)
        self.noise = noise

    def forward(self, cues: Tensor) -> Tensor:
        cues = dropout(cues, self.noise, self.training)
        hidden = dropout(self.up(cues).relu(), self.noise, self.training)
        return normalize(cues + self.down(hidden) / 16)


def vectors_of(
    embedder: CachedEmbedder, associations: Sequence[Association]
) -> tuple[Tensor, Tensor, Tensor]:
    """Those of the statements and of the cues, and each cue's statement."""
    statements = embedder.embed([each.statement for each in associations])
    cues = embedder.embed([cue for each in associations for cue in each.cues])
    owners = [number for number, each in enumerate(associations) for _ in each.cues]
    return torch.tensor(statements), torch.tensor(cues), torch.tensor(owners)


def among_the_first_ten(cues: Tensor, statements: Tensor, owners: Tensor) -> float:
    first = (cues @ statements.T).topk(10).indices
    return float((first == owners[:, None]).any(1).float().mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--units", type=int, default=768)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--noise", type=float, default=0.25)
    parser.add_argument("--sharpness", type=float, default=20)
    options = parser.parse_args()
    torch.manual_seed(0)
    embedder, every = CachedEmbedder(options.cache), read_associations()
    statements, cues, owners = vectors_of(embedder, [each for each in every if not each.held_out])
    network = Network(cues.shape[1], options.units, options.noise)
    batches = [b for _ in range(options.epochs) for b in torch.randperm(len(cues)).split(_BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), options.rate, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, options.rate, len(batches), pct_start=0.1
    )
    for batch in batches:
        rivals, right = owners[batch].unique(return_inverse=True)
        cosines = network(cues[batch]) @ dropout(statements[rivals], options.noise / 2).T
        optimizer.zero_grad()
        cross_entropy(options.sharpness * cosines, right).backward()
        optimizer.step()
        schedule.step()
    network.eval().requires_grad_(False)
    for name, is_task in (("tasks", True), ("remarks", False)):
        own = [each for each in every if each.held_out and each.is_task == is_task]
        statements, cues, owners = vectors_of(embedder, own)
        before, after = (among_the_first_ten(e, statements, owners) for e in (cues, network(cues)))
        print(f"{name}, among the first 10 of {len(own)}: {before:.3f} by cosine, {after:.3f} now")
    up, down = network.up, network.down
    parts = {
        "up": up.weight.T,
        "rise": up.bias,
        "down": down.weight.T / 16,
        "shift": down.bias / 16,
    }
    np.savez(
        options.output, **{name: each.contiguous().half().numpy() for name, each in parts.items()}
    )


if __name__ == "__main__":
    main()
