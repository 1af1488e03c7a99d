"""The results of comparing ways to keep lessons."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, pstdev

from memloft.types import Value

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class ArmResult(Value):
    """One way of keeping lessons, on one set's test tasks. Intervals are at 95%.

    Attributes:
        lessons: How many were kept.
        difference: The interval of its accuracy less that of no memory, paired by task.
        prompt_tokens: The estimated mean for one test task.
        replay_tokens: What admission cost in all, for refused lessons too.
        texts: The lessons that were kept.
    """

    task_set: str
    arm: str
    lessons: int
    tasks: int
    accuracy: float
    interval: tuple[float, float]
    difference: tuple[float, float]
    prompt_tokens: float
    replay_tokens: int
    texts: tuple[str, ...] = ()


def wilson(scores: Sequence[float]) -> tuple[float, float]:
    count, share = len(scores), fmean(scores)
    middle = share + _Z**2 / (2 * count)
    half = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)


def paired(base: Sequence[float], other: Sequence[float]) -> tuple[float, float]:
    differences = [b - a for a, b in zip(base, other, strict=True)]
    half = _Z * pstdev(differences) / math.sqrt(max(len(differences) - 1, 1))
    return fmean(differences) - half, fmean(differences) + half
