"""SaliMory's stage-wise reward, its contrastive pairs, and the stage at which a failure began."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean

from memloft.training.environment import Pair, Rollout
from memloft.training.episodes import Episode
from memloft.training.judges import PASS_MARK, Judge, merit, quality

_PERSONALISATION_WEIGHT = 0.5
_LEAST_GAP = 0.05
_LEAST_JACCARD = 0.15


@dataclass(frozen=True)
class Trace:
    """What each stage produced.

    Attributes:
        memories: The notes that the filter let through and the booster did not retire.
        writing_steps: How many of the model's calls wrote them. Any later one is the utilizer's.
    """

    memories: tuple[str, ...]
    profile: str
    answer: str
    writing_steps: int


@dataclass(frozen=True, kw_only=True)
class TracedRollout(Rollout):
    trace: Trace


def score(trace: Trace, episode: Episode, judge: Judge) -> dict[str, float]:
    accuracy = judge.rate("accuracy", trace.answer, episode)
    personalisation = judge.rate("personalisation", trace.answer, episode)
    grounding = _grounding(trace.memories, episode, judge)
    useful = quality(judge, "relevance", [trace.profile] if trace.profile else [], episode)
    stages = {
        "response": accuracy * (1 + _PERSONALISATION_WEIGHT * personalisation),
        "writing": -0.5 * (1 - grounding) + 0.3 * grounding,
        "utilisation": grounding * (0.8 * useful - 0.5),
    }
    return {
        "reward": sum(stages.values()),
        "success": float(accuracy >= PASS_MARK),
        **stages,
        "usefulness": useful,
        "memory_quality": quality(judge, "worth", trace.memories, episode),
    }


def first_failure(trace: Trace, episode: Episode, judge: Judge) -> str | None:
    """The earliest stage that lost the evidence, or None if the answer is right."""
    if judge.rate("accuracy", trace.answer, episode) >= PASS_MARK:
        return None
    for stage, text in (("writing", "\n".join(trace.memories)), ("profile", trace.profile)):
        if judge.rate("coverage", text, episode) < PASS_MARK:
            return stage
    return "answer"


def contrasts(group: Sequence[TracedRollout]) -> Iterator[Pair]:
    """Writing is compared on its own reward, and profiles only where the memories are alike."""
    for (first, better), (second, worse) in permutations(enumerate(group), 2):
        gap = better.scores["writing"] - worse.scores["writing"]
        ends = better.trace.writing_steps, worse.trace.writing_steps
        if gap >= _LEAST_GAP:
            yield Pair(first, range(ends[0]), second, range(ends[1]), gap)
        gap = better.scores["usefulness"] - worse.scores["usefulness"]
        profiles = range(ends[0], len(better.steps)), range(ends[1], len(worse.steps))
        alike = _jaccard(better.trace.memories, worse.trace.memories) > _LEAST_JACCARD
        if gap >= _LEAST_GAP and alike and all(profiles):
            yield Pair(first, profiles[0], second, profiles[1], gap)


def _grounding(memories: Sequence[str], episode: Episode, judge: Judge) -> float:
    """Factuality times the share that is not vague. Silence gets 0, as there was evidence."""
    if not memories:
        return 0.0
    factuality = fmean(judge.rate("factuality", text, episode) for text in memories)
    return factuality * fmean(merit(judge, "worth", text, episode) for text in memories)


def _jaccard(one: Sequence[str], other: Sequence[str]) -> float:
    ones, others = (set(re.findall(r"\w+", " ".join(each).lower())) for each in (one, other))
    return len(ones & others) / max(1, len(ones | others))
