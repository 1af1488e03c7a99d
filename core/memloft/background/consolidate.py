"""The work that writes leave for later."""

from dataclasses import fields, replace

from memloft import checks
from memloft.background import llm_queue
from memloft.runtime.feature import Round, features
from memloft.runtime.scope import Scope
from memloft.types import Consolidation, Progress


def consolidate(
    scope: Scope,
    progress: Progress | None = None,
    *,
    patient: bool = False,
    asks_llm: bool = True,
    retry: bool = False,
) -> Consolidation:
    """Does the user's pending work, in every space. `progress` starts again with each stage."""
    scope = replace(scope, space=None)
    checks.callback(progress, "progress")
    if retry:
        llm_queue.revive(scope)
    work = Round(progress or (lambda done, total: None), patient, asks_llm)
    for feature in features(scope):
        feature.consolidate(scope, work)
    scope.index().save()
    return Consolidation(**{each.name: work.counts[each.name] for each in fields(Consolidation)})
