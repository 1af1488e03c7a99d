"""Turns demonstrations and groups of rollouts into losses, and those into gradients."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import torch

from memloft.training.learning import losses
from memloft.training.learning.forks import Fork
from memloft.training.learning.groups import Group
from memloft.training.learning.policy import Policy, Sample
from memloft.training.learning.tree import Tree
from memloft.training.settings import RLSettings

Scored: TypeAlias = Mapping[Sample, torch.Tensor]
"""The log-probabilities of each sample's generated tokens."""


@dataclass(frozen=True)
class Term:
    """A part of the loss, and the samples that it needs in one pass."""

    samples: Sequence[Sample]
    loss: Callable[[Scored], torch.Tensor]


@dataclass
class GroupObjective:
    """The loss of forks, steps and pairs. `steps` and `pairs` count those of all processes."""

    settings: RLSettings
    reference: Scored
    steps: int
    pairs: int
    kl: float = 0.0
    _old: dict[Sample, torch.Tensor] = field(default_factory=dict)

    def terms(self, groups: Sequence[Group]) -> Iterator[Term]:
        for group in groups:
            for fork in group.forks:
                yield Term([fork.better, fork.worse], partial(self._fork, fork))
            for sample, advantage in group.credit:
                yield Term([sample], partial(self._step, sample, advantage))
            for better, worse, gap in group.contrasts:
                yield Term([*better, *worse], partial(self._pair, better, worse, gap))

    def _fork(self, fork: Fork, scored: Scored) -> torch.Tensor:
        loss = losses.pair_loss(scored[fork.better], scored[fork.worse], fork.gap, beta=1)
        return loss.sum() / self.settings.episodes

    def _step(self, sample: Sample, advantage: float, scored: Scored) -> torch.Tensor:
        new, reference, settings = scored[sample], self.reference[sample], self.settings
        if sample not in self._old:
            # The first update sees the very policy that was sampled.
            self._old[sample] = new.detach()
        self.kl += losses.divergence(new.detach(), reference).item() / self.steps
        loss = losses.step_loss(
            new, self._old[sample], reference, advantage, clip=settings.clip, kl=settings.kl
        )
        return loss / self.steps

    def _pair(
        self, better: Sequence[Sample], worse: Sequence[Sample], gap: float, scored: Scored
    ) -> torch.Tensor:
        def shift(samples: Sequence[Sample]) -> torch.Tensor:
            return torch.cat([scored[each] - self.reference[each] for each in samples]).sum()

        loss = losses.pair_loss(shift(better), shift(worse), gap, self.settings.pair_beta)
        return self.settings.pair_weight * loss / self.pairs


def imitation(samples: Iterable[Sample], tokens: int) -> list[Term]:
    """Cross-entropy, as a mean over the `tokens` that all processes' samples generate."""

    def loss(sample: Sample, scored: Scored) -> torch.Tensor:
        return -scored[sample].sum() / tokens

    return [Term([sample], partial(loss, sample)) for sample in samples]


def backward(
    policy: Policy, terms: Iterable[Term], pack_tokens: int, temperature: float = 1.0
) -> float:
    """Adds the gradient of the terms to the adapter's, and returns their sum."""
    total = 0.0
    for pack in _packs(terms, pack_tokens):
        scored = _score(policy, pack, temperature)
        loss = torch.stack([term.loss(scored) for term in pack]).sum()
        torch.autograd.backward(loss)
        total += loss.item()
    return total


def score_samples(
    policy: Policy, samples: Iterable[Sample], pack_tokens: int, temperature: float
) -> Scored:
    scored: dict[Sample, torch.Tensor] = {}
    with torch.no_grad():
        for pack in _packs(imitation(samples, 1), pack_tokens):
            scored |= _score(policy, pack, temperature)
    return scored


def _score(policy: Policy, pack: Sequence[Term], temperature: float) -> dict[Sample, torch.Tensor]:
    samples = list(dict.fromkeys(sample for term in pack for sample in term.samples))
    return dict(zip(samples, policy.log_probabilities(samples, temperature), strict=True))


def _packs(terms: Iterable[Term], most_tokens: int) -> Iterator[list[Term]]:
    """In sorted order, neighbours share the most. A term that is too long goes alone."""
    pack: list[Term] = []
    tree = Tree()
    for term in sorted(terms, key=lambda term: max(each.inputs for each in term.samples)):
        added = sum(tree.missing(each.inputs) for each in term.samples)
        if pack and added and len(tree) + added > most_tokens:
            yield pack
            pack, tree = [], Tree()
        pack.append(term)
        for sample in term.samples:
            tree.add(sample.inputs)
    if pack:
        yield pack
