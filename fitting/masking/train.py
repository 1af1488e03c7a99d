"""Trains the judge of secrets. The conversations that are named teach it what is innocent."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, embedding_bag

from fitting.masking import corpus
from fitting.masking.examples import Example
from memloft.text.masking import CUES, candidates, features
from memloft.text.masking.features import Tokens
from memloft.text.masking.judge import IN_ORDER, WEIGHTS
from memloft.text.masking.values import Kind, Span
from memloft.text.masking.windows import AFTER, BEFORE, around

Cues = Mapping[Kind, Set[str]]

_BATCH, _TOKEN_WIDTH, _VALUE_WIDTH, _UNITS = 512, 32, 64, 96
_LEAST_SEEN = 8
_PIECES = 7_000
_EASY_SHARE = 0.15


def label(example: Example, span: Span) -> bool | None:
    """Whether it is a secret, to within its signs. A part of one is neither right nor wrong."""
    for secret in example.secrets:
        if span[0] < secret[1] and secret[0] < span[1]:
            edges = (slice(*sorted(pair)) for pair in zip(span, secret, strict=True))
            if not any(c.isalnum() for edge in edges for c in example.text[edge]):
                return True
            return None if secret[0] <= span[0] and span[1] <= secret[1] else False
    return False


class Bags:
    """Lists of features, numbered. Those that are too rare to learn from are dropped."""

    def __init__(self, bags: Sequence[Sequence[str]], uses: Iterable[int]) -> None:
        seen: Counter[str] = Counter()
        for bag, count in zip(bags, uses, strict=True):
            for name in bag:
                seen[name] += count
        self.names = sorted(n for n in seen if seen[n] >= _LEAST_SEEN and n.isprintable())
        numbers = {name: number for number, name in enumerate(self.names, 1)}
        self.rows = np.zeros((len(bags), max(map(len, bags))), np.int32)
        for row, bag in zip(self.rows, bags, strict=True):
            row[: len(bag)] = [numbers.get(name, 0) for name in bag]


class Data:
    """Every candidate of some examples, as the judge reads it."""

    def __init__(self, examples: Iterable[Example], cues: Cues, chance: Random) -> None:
        words, values, labels, windows, distances = {"": 0}, [], [], [], []
        for example in examples:
            text, tokens = example.text, Tokens(example.text, cues)
            labelled = {s: label(example, s) for s in candidates.find(text, tokens.is_cued)}
            spans = [s for s, right in labelled.items() if right is not None]
            # Plain words are most of the candidates, and most are easy.
            spans = [s for s in spans if labelled[s] or chance.random() < _share_kept(text, s)]
            if spans:
                numbers = [words.setdefault(word, len(words)) for word in [*tokens.words, ""]]
                window = around(tokens, spans)
                windows.append(np.array(numbers, np.int32)[window.places])
                distances.append(window.distances.astype(np.float16))
                labels += [labelled[span] for span in spans]
                values += [
                    (*features.of_value(text[slice(*s)]), *features.edges(text, s)) for s in spans
                ]
        self.windows, self.distances = np.concatenate(windows), np.concatenate(distances)
        self.labels = np.array(labels, np.float32)
        uses = np.bincount(self.windows[:, IN_ORDER].ravel(), minlength=len(words)) // 4
        self.tokens = Bags(
            [features.of_token(word) if word else [] for word in words], uses.tolist()
        )
        self.values = Bags(values, [1] * len(values))


def _share_kept(text: str, span: Span) -> float:
    follows_a_sign = text[max(span[0] - 4, 0) : span[0]].rstrip(" \"'`").endswith((":", "=", "is"))
    return 1 if follows_a_sign or not text[slice(*span)].replace(" ", "").isalpha() else 0.4


class Network(nn.Module):
    """As `Judge` computes it."""

    def __init__(self, data: Data, noise: float) -> None:
        super().__init__()
        self.tokens = nn.Parameter(torch.randn(len(data.tokens.names) + 1, _TOKEN_WIDTH) * 0.02)
        self.values = nn.Parameter(torch.randn(len(data.values.names) + 1, _VALUE_WIDTH) * 0.02)
        self.register_buffer("fading", torch.logspace(-2, -0.5, _TOKEN_WIDTH))
        self.hidden = nn.Linear(_VALUE_WIDTH + (len(IN_ORDER) + 2) * _TOKEN_WIDTH, _UNITS)
        self.output = nn.Linear(_UNITS, 1)
        self.data, self.noise = data, noise

    def forward(self, batch: np.ndarray) -> Tensor:
        data, windows = self.data, self.data.windows[batch]
        # Now and then a word is one that it has never seen.
        windows = np.where(torch.rand(windows.shape).numpy() < self.noise / 8, 0, windows)
        read, order = np.unique(windows, return_inverse=True)
        order, table = torch.tensor(order), self._sums(self.tokens, data.tokens.rows[read])
        distances = torch.tensor(data.distances[batch]).float()[:, :, None]
        pools = []
        for side in (slice(BEFORE), slice(BEFORE, BEFORE + AFTER)):
            # Finding the largest first spares the gradient of all the others.
            with torch.no_grad():
                fades = distances[:, side] * self.fading
                best = (table[order[:, side]] - fades).max(1).indices
            faded = fades.gather(1, best[:, None])[:, 0]
            pools.append(table.gather(0, order[:, side].gather(1, best)) - faded)
        in_order = table.index_select(0, order[:, IN_ORDER].ravel()).view(len(batch), -1)
        inputs = torch.cat([self._sums(self.values, data.values.rows[batch]), in_order, *pools], 1)
        hidden = self.hidden(dropout(inputs, self.noise / 2)).relu()
        return self.output(dropout(hidden, self.noise / 2))[:, 0]

    def _sums(self, table: Tensor, rows: np.ndarray) -> Tensor:
        shown = (rows > 0) & (torch.rand(rows.shape).numpy() >= self.noise)
        starts = torch.tensor(np.cumsum(shown.sum(1)) - shown.sum(1))
        sums = embedding_bag(torch.tensor(rows[shown]).long(), table, starts, mode="sum")
        return sums / (1 - self.noise)


def fit(network: Network, steps: int, rate: float) -> None:
    labels = torch.tensor(network.data.labels)
    losses = torch.ones(len(labels))
    optimizer = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, steps, pct_start=0.05)

    def batches() -> Iterator[Tensor]:
        """Most candidates are soon easy, and those come up again only now and then."""
        while True:
            order = torch.randperm(len(labels))
            yield from order[torch.rand(len(order)) < _EASY_SHARE + 30 * losses[order]].split(
                _BATCH
            )

    for batch in islice(batches(), steps):
        optimizer.zero_grad()
        loss = binary_cross_entropy_with_logits(
            network(batch.numpy()), labels[batch], reduction="none"
        )
        (loss.sum() / _BATCH).backward()
        losses[batch] = loss.detach() + losses[batch] * 0.02
        optimizer.step()
        schedule.step()


def save(network: Network, cues: Cues, bar: float, path: Path) -> None:
    network.requires_grad_(False)
    network.tokens[0] = network.values[0] = 0
    parts = {
        # Rounded, so that the file compresses.
        **{"tokens": (network.tokens * 128).round() / 128},
        **{"values": (network.values * 128).round() / 128},
        **{"fading": network.fading, "hidden": network.hidden.weight, "bias": network.hidden.bias},
        **{"output": network.output.weight[0], "bar": bar - network.output.bias[0]},
    }
    data = network.data
    names = {
        "token_names": data.tokens.names,
        "value_names": data.values.names,
    }
    stems = json.dumps({kind: sorted(each) for kind, each in cues.items()}, ensure_ascii=False)
    path.with_name(CUES.name).write_text(f"{stems}\n", encoding="utf-8")
    np.savez_compressed(
        path,
        **{name: part.half().numpy() for name, part in parts.items()},
        **{name: np.frombuffer("\n".join(each).encode(), np.uint8) for name, each in names.items()},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conversations", type=Path, nargs="*")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--draws", type=int, default=28)
    parser.add_argument("--steps", type=int, default=4_000)
    parser.add_argument("--rate", type=float, default=8e-3)
    parser.add_argument("--noise", type=float, default=0.15)
    parser.add_argument("--bar", type=float, default=1.75, help="The log odds of what is masked.")
    options = parser.parse_args()
    chance = Random(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    sources = [corpus.lives(), *map(corpus.conversations, options.conversations)]
    prose = [text for each in sources for text in chance.sample(each, min(len(each), 30_000))]
    examples = list(corpus.drawn(options.draws, prose, chance))
    ordinary = [text for each in sources for text in corpus.innocent(each, _PIECES, chance)]
    for each in (corpus.code(), corpus.readmes()):
        ordinary += corpus.innocent(each, _PIECES // 4, chance)
    cues = corpus.cues(examples, chance.sample(prose, min(len(prose), 12_000)))
    data = Data([*examples, *(Example(text, []) for text in ordinary)], cues, chance)
    print(f"{len(examples)} examples, {len(data.labels)} candidates", flush=True)
    network = Network(data, options.noise)
    fit(network, options.steps, options.rate)
    save(network, cues, options.bar, options.output)


if __name__ == "__main__":
    main()
