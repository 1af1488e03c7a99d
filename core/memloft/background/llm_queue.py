"""Works through the durable queue of LLM jobs, which any number of processes may share."""

import warnings
from collections.abc import Callable, Sequence
from datetime import timedelta

from memloft import telemetry
from memloft.background import llm_tasks
from memloft.background.llm_tasks import Outcome
from memloft.errors import MemloftWarning, ModelError
from memloft.models.llm import LLM, was_turned_away
from memloft.runtime.scope import Scope
from memloft.storage import counters, entries, jobs
from memloft.storage.encoding import to_micros
from memloft.storage.jobs import Job
from memloft.storage.record import Transaction
from memloft.types import Progress

REMEDY = "`memloft consolidate --retry --user USER` starts again."

_TASKS: dict[jobs.Kind, Callable[[Scope, LLM, Sequence[int]], Outcome | None]] = {
    "review": llm_tasks.review,
    "judge": llm_tasks.judge,
    "promote": llm_tasks.promote,
}
_FAILURES_IN_A_ROW = 3
_LONGEST_WAIT = timedelta(days=1)


def work_through(scope: Scope, llm: LLM, progress: Progress, *, patient: bool) -> int:
    """Tries each job at most once, and returns the number of calls made.

    Args:
        patient: Wait for a batch to fill, and for the pause after a failure to end.
    """
    total, _ = depth(scope)
    calls = done = failures = 0
    for kind in _TASKS if total else ():
        after = 0
        while failures < _FAILURES_IN_A_ROW and (batch := _lease(scope, kind, after, patient)):
            after = batch[-1].subject
            try:
                with telemetry.measured(f"job.{kind}"):
                    outcome = _TASKS[kind](scope, llm, [job.subject for job in batch])
            except ModelError as error:
                calls, failures = calls + 1, failures + 1
                _put_back(scope, batch, error)
            else:
                calls, failures = calls + bool(outcome), 0
                _finish(scope, batch, outcome)
            done += len(batch)
            progress(min(done, total), total)
    return calls


def depth(scope: Scope) -> tuple[int, int]:
    """How many jobs wait, and how many were given up."""
    with scope.read() as transaction:
        given_up = jobs.count_given_up(transaction, scope.now(), scope.settings.queue.attempts)
        return jobs.count(transaction) - given_up, given_up


def revive(scope: Scope) -> None:
    with scope.write() as transaction:
        jobs.revive(transaction, scope.now(), scope.settings.queue.attempts)


def _lease(scope: Scope, kind: jobs.Kind, after: int, patient: bool) -> list[Job]:
    with scope.read() as transaction:
        if not _next_batch(scope, transaction, kind, after, patient):
            return []
    until = to_micros(scope.now() + timedelta(seconds=scope.settings.queue.lease_seconds))
    with scope.write() as transaction:
        batch = _next_batch(scope, transaction, kind, after, patient)
        # Counted before the call, so that a job which crashes its process is given up too.
        batch = [job._replace(leased_until=until, attempts=job.attempts + 1) for job in batch]
        jobs.update(transaction, batch)
    return batch


def _next_batch(
    scope: Scope, transaction: Transaction, kind: jobs.Kind, after: int, patient: bool
) -> list[Job]:
    settings, now = scope.settings.queue, scope.now()
    # Each exchange earns one call, and a promotion waits until reviews have left one over.
    if kind == "promote" and counters.read(transaction, "llm_calls_earned") < 1:
        return []
    size = 1 if kind == "promote" else settings.pages_per_call
    batch = jobs.free(
        transaction, kind, now, after=after, most=size, rested=patient, attempts=settings.attempts
    )
    if any(job.failures or job.attempts for job in batch):
        # One exchange that a model cannot handle must not hold up those beside it.
        return batch[:1]
    gathered = to_micros(now - timedelta(seconds=settings.gathering_seconds))
    return [] if patient and 0 < len(batch) < size and batch[0].created > gathered else batch


def _finish(scope: Scope, batch: list[Job], outcome: Outcome | None) -> None:
    with scope.write() as transaction:
        if not jobs.unchanged(transaction, batch):
            return
        if outcome:
            rows = entries.by_numbers(transaction, [row.number for row in outcome.sources])
            if any(rows.get(row.number) != row for row in outcome.sources):
                jobs.update(transaction, [job._replace(leased_until=0) for job in batch])
                return
            outcome.commit(transaction)
            if batch[0].kind != "judge":
                counters.add(transaction, "llm_calls_earned", -1)
        jobs.remove(transaction, batch)


def _put_back(scope: Scope, batch: list[Job], error: ModelError) -> None:
    failures = batch[0].failures + 1
    attempts = batch[0].attempts - was_turned_away(error)
    pause = scope.settings.queue.retry_seconds * 2 ** min(failures - 1, 20)
    retry_at = to_micros(scope.now() + min(timedelta(seconds=pause), _LONGEST_WAIT))
    with scope.write() as transaction:
        if jobs.unchanged(transaction, batch):
            later = [
                j._replace(failures=failures, retry_at=retry_at, leased_until=0, attempts=attempts)
                for j in batch
            ]
            jobs.update(transaction, later)
    message = "Some LLM work failed, and will be tried again."
    if attempts >= scope.settings.queue.attempts:
        message = f"Some LLM work was given up after {attempts} attempts. {REMEDY}"
    warnings.warn(f"{message} {error}", MemloftWarning, stacklevel=1)
