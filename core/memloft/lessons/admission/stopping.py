"""Replays a candidate in stages, and stops at the first one after which its outcome is clear."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from memloft.lessons.admission.verdicts import Arm, compare, decide, differing
from memloft.settings.groups import LessonSettings

Plan: TypeAlias = Mapping[str, int]
"""By task, how often it is run in each arm."""

FEWEST_TO_GIVE_UP = 8
# Each look at the results is another chance for luck to pass, so an early one asks for more.
_EARLY_MARGIN = 1.5


def replay_until_clear(
    tasks: list[str], replay: Callable[[Plan], list[Arm]], settings: LessonSettings
) -> list[Arm]:
    """The arms without and with the lesson. `tasks` starts with those that it should help most."""
    nearest = tasks[: max(FEWEST_TO_GIVE_UP, len(tasks) // 2)]
    arms = replay(dict.fromkeys(nearest, 1))
    found = compare(*arms)
    if len(found.gains) == len(nearest) and not found.helped:
        return arms
    # Never admitted on a part of the tasks: harm shows on those that are least like the source.
    plan = dict.fromkeys(tasks, 1)
    for repeats in range(1, settings.repeats + 1):
        plan |= dict.fromkeys(differing(*arms), repeats)
        arms = replay(plan)
        if _is_clear(arms[0], arms[1], settings, last=repeats == settings.repeats):
            return arms
    return replay(dict.fromkeys(tasks, settings.repeats))


def _is_clear(without: Arm, with_lesson: Arm, settings: LessonSettings, *, last: bool) -> bool:
    found = compare(without, with_lesson)
    if 2 * len(found.gains) < len(without):
        return False
    if found.gain <= 0:
        return True
    if decide(without, with_lesson, settings).admitted:
        return found.lead > _EARLY_MARGIN * settings.noise_margin or (last and not found.noise)
    return last and found.is_clear_gain(settings.noise_margin)
