"""Finds the tokens at which a model is in doubt, and what the other choice would have earned.

All else is played greedily, so a difference in reward is due to that one token and not to luck.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from memloft.training.environment import Rollout
from memloft.training.learning.players import Play
from memloft.training.learning.policy import Policy, Sample
from memloft.training.learning.sampler import Job, Played, Ranking, Sampler

# In logits. A token further behind is under a hundredth as likely as the one that is chosen.
_WIDEST_LEAD = 5.0
# A fork that pulls more weakly on the model is not worth a pass through it.
_LEAST_PULL = 0.003


@dataclass(frozen=True)
class Fork:
    """Two next tokens for one context, and how much more the better one earned."""

    better: Sample
    worse: Sample
    gap: float


@dataclass(frozen=True)
class Doubt:
    """The rollout's token number `place` had a rival, which was `lead` logits behind."""

    context: tuple[int, ...]
    place: int
    chosen: int
    rival: int
    lead: float

    def settle(self, gain: float) -> Fork | None:
        """What there is to learn, if the rival earned `gain` more."""
        chosen, rival = (Sample(self.context, (token,)) for token in (self.chosen, self.rival))
        behind = self.lead if gain > 0 else -self.lead
        if abs(gain) / (1 + math.exp(-behind)) < _LEAST_PULL:
            return None
        return Fork(rival, chosen, gain) if gain > 0 else Fork(chosen, rival, -gain)


@dataclass
class _Scout:
    """Chooses greedily, and notes the close calls."""

    tokens: list[int] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def __call__(self, context: tuple[int, ...], ranking: Ranking) -> int:
        (chosen, best), *rivals = ranking
        self.doubts += [
            Doubt(context, len(self.tokens), chosen, rival, best - logit)
            for rival, logit in rivals
            if best - logit < _WIDEST_LEAD
        ]
        self.tokens.append(chosen)
        return chosen

    def closest(self, count: int) -> list[Doubt]:
        return sorted(self.doubts, key=attrgetter("lead"))[:count]

    def detour(self, doubt: Doubt) -> "_Detour":
        return _Detour(iter([*self.tokens[: doubt.place], doubt.rival]))


@dataclass
class _Detour:
    """Chooses the given tokens, and then greedily."""

    tokens: Iterator[int]

    def __call__(self, context: tuple[int, ...], ranking: Ranking) -> int:
        return next(self.tokens, ranking[0][0])


def explore(
    policy: Policy, plays: Sequence[Play[Rollout]], detours: int, together: int
) -> list[tuple[list[Played[Rollout]], list[Fork]]]:
    """For each play, its greedy rollout followed by up to `detours` others, and their forks."""
    sampler, scouts = Sampler(policy, together), [_Scout() for _ in plays]
    greedy = sampler.run([Job(plays[n], family=n, choose=each) for n, each in enumerate(scouts)])
    doubts = [(n, doubt) for n, each in enumerate(scouts) for doubt in each.closest(detours)]
    others = sampler.run([Job(plays[n], family=n, choose=scouts[n].detour(d)) for n, d in doubts])
    found: list[tuple[list[Played[Rollout]], list[Fork]]] = [([each], []) for each in greedy]
    for (number, doubt), other in zip(doubts, others, strict=True):
        played, forks = found[number]
        played.append(other)
        if fork := doubt.settle(other[0].reward - played[0][0].reward):
            forks.append(fork)
    return found
