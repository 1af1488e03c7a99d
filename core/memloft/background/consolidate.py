"""The work that writes leave for later."""

from dataclasses import replace

from memloft import checks
from memloft.background.llm_queue import work_through
from memloft.documents import fill_document_vectors
from memloft.entries.backfill import fill_vectors
from memloft.entries.spool import drain
from memloft.replacement.judging import judge
from memloft.runtime.scope import Scope
from memloft.storage import jobs
from memloft.tiers.paging import organise
from memloft.types import Consolidation, Progress


def consolidate(
    scope: Scope, progress: Progress | None = None, *, patient: bool = False
) -> Consolidation:
    """Does the user's pending work, in every space. `progress` starts again with each stage."""
    scope = replace(scope, space=None)
    checks.callback(progress, "progress")
    progress = progress or (lambda done, total: None)
    settings = scope.settings
    drain(scope.services, scope.user)
    fill_vectors(scope, progress=progress)
    fill_document_vectors(scope)
    replaced = judge(scope, progress) if settings.timeline.replacement else 0
    pages = organise(scope, progress) if settings.tiers.enabled else 0
    calls = 0
    if scope.llm and scope.queues_llm_work:
        calls = work_through(scope, scope.llm, progress, patient=patient)
    if calls and settings.timeline.replacement:
        replaced += judge(scope, progress)
    scope.services.shelf(scope.user).index.save()
    with scope.read() as transaction:
        return Consolidation(pages, replaced, calls, jobs.count(transaction))
