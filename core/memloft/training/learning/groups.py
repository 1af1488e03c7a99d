"""What is to be learned from the rollouts of one episode."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TypeAlias

from memloft.training.environment import Pair
from memloft.training.learning.forks import Fork
from memloft.training.learning.policy import Sample

Credit: TypeAlias = Sequence[tuple[Sample, float]]
"""Steps, each with its advantage."""

_EPSILON = 1e-6


@dataclass(frozen=True)
class Group:
    """The rollouts of one episode: the steps of each, and what is to be learned from them."""

    samples: Sequence[Sequence[Sample]]
    credit: Credit = ()
    pairs: Sequence[Pair] = ()
    forks: Sequence[Fork] = ()

    @property
    def contrasts(self) -> Iterator[tuple[list[Sample], list[Sample], float]]:
        """Each pair's better steps, worse steps and gap."""
        for pair in self.pairs:
            better = [self.samples[pair.better][step] for step in pair.better_steps]
            worse = [self.samples[pair.worse][step] for step in pair.worse_steps]
            yield better, worse, pair.gap

    @property
    def anchored(self) -> list[Sample]:
        """The steps whose loss compares them with the reference."""
        paired = [step for better, worse, _ in self.contrasts for step in (*better, *worse)]
        return [*(step for step, _ in self.credit), *paired]


def advantages(rollouts: Sequence[Sequence[Sample]], rewards: Sequence[float]) -> Credit:
    """AgeMem's step-wise GRPO: every step gets its rollout's standard score."""
    if min(rewards) == max(rewards):
        return []
    mean, spread = fmean(rewards), stdev(rewards)
    return [
        (step, (reward - mean) / (spread + _EPSILON))
        for steps, reward in zip(rollouts, rewards, strict=True)
        for step in steps
    ]
