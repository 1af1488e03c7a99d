"""How outcomes move a lesson's weight."""

from collections.abc import Sequence
from statistics import fmean

from memloft.settings.groups import LessonSettings


def updated(
    weight: float, scores: Sequence[float], tasks: int, usual: float, settings: LessonSettings
) -> float:
    """The weight after `tasks` outcomes, of which those that used the lesson had `scores`.

    Use is a cost, which scoring above the domain's `usual` score must repay.
    """
    if not scores:
        return weight * settings.decay
    earned = settings.utility_rate * (fmean(scores) - usual)
    return min(1.0, max(0.0, weight + earned - settings.use_cost * len(scores) / tasks))
