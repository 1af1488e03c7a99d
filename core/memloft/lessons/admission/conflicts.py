"""Settles how a proven candidate stands to the active lessons that resemble it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from memloft.errors import ModelError
from memloft.lessons import activation, matching, prompts
from memloft.lessons.admission.trials import Replayer, Trial
from memloft.lessons.admission.verdicts import Relation, differing, relate
from memloft.lessons.sql import lesson_states
from memloft.runtime.scope import Scope
from memloft.types import Entry

_MOST_CONFLICTS = 3


@dataclass
class Settlement:
    """The ids of the lessons that the candidate beat, lost to, and duplicates."""

    beaten: list[str] = field(default_factory=list)
    lost_to: str | None = None
    same_as: str | None = None


def settle(trial: Trial, helped: Sequence[str], replayer: Replayer) -> Settlement:
    settings, settlement = trial.scope.settings.lessons, Settlement()
    for similarity, other in _possible_conflicts(trial, helped):
        relation = _relation(trial, other, replayer)
        if relation == "same" and similarity >= settings.merge_similarity:
            settlement.same_as = settlement.same_as or other.id
        elif relation == "wins" and _may_contradict(trial.scope, trial.text, other.text):
            settlement.beaten.append(other.id)
        elif relation == "loses":
            return Settlement(lost_to=other.id)
    return settlement


def _relation(trial: Trial, other: Entry, replayer: Replayer) -> Relation:
    """Two lessons are tried together where they differ, and again only if they seem to conflict."""
    settings, once = trial.scope.settings.lessons, dict.fromkeys(trial.cases, 1)
    apart = {"with": (trial.text,), f"{other.id} alone": (other.text,)}
    together = {
        f"{other.id} first": (other.text, trial.text),
        f"{other.id} last": (trial.text, other.text),
    }
    tasks = differing(*trial.replay(apart, once, replayer))
    for repeats in (1, settings.repeats):
        plan = dict.fromkeys(tasks, repeats)
        own, alone = trial.replay(apart, once | plan, replayer)
        relation = relate(own, alone, trial.replay(together, plan, replayer), settings)
        if relation in ("same", "compatible"):
            break
    return relation


def _possible_conflicts(trial: Trial, helped: Sequence[str]) -> list[tuple[float, Entry]]:
    """This space's lessons that read alike, or were proven on a task that the candidate helps."""
    scope = trial.scope
    with scope.read() as transaction:
        cues = lesson_states.cues(transaction, scope.view())
        active = activation.unedited(transaction, [cue.lesson for cue in cues]).values()
    others = [each for each in active if each.space == scope.space and each.text != trial.text]
    texts = matching.cue_texts(scope, scope.user, cues)
    asked = {trial.cases[task].given.task.prompt for task in helped}
    sharing = {cue.lesson for cue in cues if texts.get(cue.package) in asked}
    alike = matching.similarities(scope, trial.text, [each.text for each in others])
    found = [
        (similarity, entry)
        for similarity, entry in zip(alike, others, strict=True)
        if similarity >= scope.settings.lessons.conflict_similarity or entry.id in sharing
    ]
    found.sort(key=lambda pair: (pair[1].id not in sharing, -pair[0], pair[1].text))
    return found[:_MOST_CONFLICTS]


def _may_contradict(scope: Scope, one: str, other: str) -> bool:
    """An LLM can spare a lesson that merely distracted the solver. Without one, replay decides."""
    if scope.llm:
        with suppress(ModelError):
            return prompts.contradict(scope.llm, one, other)
    return True
