"""Which steps of a group of rollouts are to thank or blame for the rewards, and how much."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import TypeAlias

from memloft.training.learning.policy import Sample

Credit: TypeAlias = list[tuple[Sample, float]]
"""Steps, each with its advantage."""

_EPSILON = 1e-6
# A few tokens more or less in a context move a reward by less than this.
_LEAST_GAP = 0.02


def to_rollouts(rollouts: Sequence[Sequence[Sample]], rewards: Sequence[float]) -> Credit:
    """AgeMem's step-wise GRPO: every step gets its rollout's standard score."""
    if min(rewards) == max(rewards):
        return []
    mean, spread = fmean(rewards), stdev(rewards)
    return [
        (step, (reward - mean) / (spread + _EPSILON))
        for steps, reward in zip(rollouts, rewards, strict=True)
        for step in steps
    ]


def to_forks(rollouts: Sequence[Sequence[Sample]], rewards: Sequence[float]) -> Credit:
    """Only where rollouts saw the same context, replied differently, and fared differently.

    Advantages are not scaled, so a choice counts for as much as it changed the reward.
    """
    outcomes: dict[tuple[int, ...], dict[Sample, list[float]]] = defaultdict(dict)
    for steps, reward in zip(rollouts, rewards, strict=True):
        for step in steps:
            outcomes[step.prompt].setdefault(step, []).append(reward)
    credit: Credit = []
    for replies in outcomes.values():
        means = [fmean(each) for each in replies.values()]
        if max(means) - min(means) >= _LEAST_GAP:
            usual = fmean(reward for each in replies.values() for reward in each)
            credit += [(step, reward - usual) for step, each in replies.items() for reward in each]
    return credit
