"""What paired replays prove."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Literal, TypeAlias

from memloft.lessons.bodies import DecisionBody, ReplayBody
from memloft.settings.groups import LessonSettings

Arm: TypeAlias = Mapping[str, Sequence[ReplayBody | None]]
"""By task, the result of each repeat."""
Relation: TypeAlias = Literal["wins", "loses", "same", "compatible"]

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Comparison:
    """One arm less another, over the repeats that finished in both. Each task counts once.

    Attributes:
        gains: The difference in mean score, by task.
        noise: The standard error of `gain`, from how repeats of one task differ.
        lead: The sum of all differences, in standard errors if their signs were chance.
    """

    gains: dict[str, float]
    noise: float = 0.0
    tokens: float = 0.0
    seconds: float = 0.0
    lead: float = 0.0

    @property
    def gain(self) -> float:
        return fmean(self.gains.values()) if self.gains else 0.0

    @property
    def helped(self) -> tuple[str, ...]:
        return tuple(task for task, gain in self.gains.items() if gain > _ROUNDING)

    @property
    def harmed(self) -> tuple[str, ...]:
        return tuple(task for task, gain in self.gains.items() if gain < -_ROUNDING)

    def is_clear_gain(self, margin: float) -> bool:
        return self.gain > margin * self.noise + _ROUNDING


def compare(base: Arm, other: Arm) -> Comparison:
    gains, variances, every, tokens, seconds = {}, [], [], [], []
    for task in base:
        differences = []
        # A task may have been run more often in one arm, or not at all.
        for a, b in zip(base[task], other.get(task, ()), strict=False):
            if a and b and a.score is not None and b.score is not None:
                differences.append(b.score - a.score)
                tokens.append(b.tokens - a.tokens)
                seconds.append(b.seconds - a.seconds)
        every += differences
        if differences:
            gains[task] = fmean(differences)
        if len(differences) > 1:
            variances.append(variance(differences) / len(differences))
    if not gains:
        return Comparison({})
    noise = math.sqrt(fmean(variances) / len(gains)) if variances else 0.0
    lead = sum(every) / (math.hypot(*every) or 1)
    return Comparison(gains, noise, fmean(tokens), fmean(seconds), lead)


def differing(base: Arm, other: Arm) -> list[str]:
    """The tasks on which two arms are not known to score the same."""
    gains = compare(base, other).gains
    return [task for task in base if task not in gains or abs(gains[task]) > _ROUNDING]


def decide(without: Arm, with_lesson: Arm, settings: LessonSettings) -> DecisionBody:
    found = compare(without, with_lesson)
    worth = found.gain - settings.token_cost * found.tokens - settings.second_cost * found.seconds
    effect = (
        f"it helped on {len(found.helped)} of {len(found.gains)} tasks and harmed "
        f"{len(found.harmed)}, changing the mean score by {found.gain:+.2f}"
    )
    if 2 * len(found.gains) < len(without):
        reason = (
            f"Too many replays failed: only {len(found.gains)} of {len(without)} tasks finished "
            "both with and without it."
        )
    elif found.gain <= _ROUNDING:
        reason = f"No gain: {effect}."
    elif not found.is_clear_gain(settings.noise_margin):
        reason = f"Within the noise between repeats: {effect}."
    elif len(found.harmed) > settings.most_harm * len(found.helped):
        reason = f"Too much harm: {effect}."
    elif worth <= settings.threshold:
        reason = f"Not worth its cost of {found.tokens:.0f} tokens a task: {effect}."
    else:
        return DecisionBody(
            admitted=True,
            reason=f"Proven: {effect}.",
            gain=found.gain,
            weight=min(1.0, max(settings.least_weight, worth)),
            helped=found.helped,
        )
    return DecisionBody(reason=reason, gain=found.gain)


def relate(
    candidate: Arm, other: Arm, together: Sequence[Arm], settings: LessonSettings
) -> Relation:
    """How a candidate stands to a similar lesson.

    Similar words prove nothing: rules for two countries read alike. Two lessons conflict when the
    better one does worse in the other's company, in either order.
    """
    lead, margin = compare(other, candidate), settings.noise_margin
    better = candidate if lead.gain > 0 else other
    # Twice the margin: this test is made many times, and each false alarm costs a good lesson.
    if any(compare(both, better).is_clear_gain(2 * margin) for both in together):
        return "wins" if lead.is_clear_gain(margin) else "loses"
    adds = lead.helped or any(compare(other, both).is_clear_gain(margin) for both in together)
    return "compatible" if adds or 2 * len(lead.gains) < len(candidate) else "same"
