"""Learning from a batch of tasks: run them, draw candidates, and admit each on the other runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from memloft.errors import ModelError, UsageError
from memloft.lessons import arguments, proposals, reading, runs
from memloft.lessons.admission import decision, leaks
from memloft.lessons.admission.trials import Replayer
from memloft.lessons.audit import ledger
from memloft.lessons.bodies import DecisionBody, TaskBody
from memloft.lessons.values import Decision, Learned, Run, Task
from memloft.models.llm import LLM, was_turned_away
from memloft.runtime.scope import Scope


@dataclass(frozen=True)
class Batch:
    llm: LLM
    most: int
    labels: tuple[str, ...]
    config: dict[str, Any]


def learn(scope: Scope, batch: Batch, tasks: Iterable[Task | Run], replayer: Replayer) -> Learned:
    recorded = [_run(scope, each, batch, replayer) for each in _distinct(scope, tasks)]
    labels = {*batch.labels, *leaks.labels_of([run.task for run in recorded])}
    decisions: dict[str, Decision] = {}
    failures: list[str] = []
    mended: set[Task] = set()
    # Lazily, since each admitted lesson spares the runs that it mends a candidate of their own.
    sources = (run for run in _sources(scope, recorded) if run.task not in mended)
    for _, run in zip(range(batch.most), sources, strict=False):
        try:
            text = proposals.draw(scope, batch.llm, run, labels)
        except ModelError as error:
            if was_turned_away(error):
                raise
            failures.append(str(error))
            continue
        if text not in decisions:
            candidate = decision.Candidate(text, None, run, run.id, batch.labels, batch.config)
            decisions[text] = decision.admit(scope, candidate, recorded, replayer)
            mended |= _helped(scope, decisions[text])
    if failures and not decisions:
        raise ModelError(f"The runs are kept, but no lesson was worded. {failures[0]}")
    kept = {each.lesson_id for each in decisions.values()}
    lessons = (each for each in reading.every(scope) if each.id in kept and each.status == "active")
    return Learned(tuple(recorded), tuple(decisions.values()), tuple(lessons), tuple(failures))


def _distinct(scope: Scope, tasks: Iterable[Task | Run]) -> list[Task | Run]:
    """All are checked before any is run."""
    found: dict[Task, Task | Run] = {}
    for each in arguments.items(tasks, "tasks"):
        given = runs.get(scope, each.id) if isinstance(each, Run) else arguments.task(each)
        found.setdefault(given.task if isinstance(given, Run) else given, given)
    if len({tuple(task.prompt.split()) for task in found}) < 2:
        raise UsageError("learn needs two or more different tasks: one to teach, and one to test.")
    return list(found.values())


def _run(scope: Scope, given: Task | Run, batch: Batch, replayer: Replayer) -> Run:
    if isinstance(given, Run):
        return given
    run = runs.record(scope, given, replayer.solver, batch.config)
    # With no lesson, and nothing masked since, it is the first replay of the arm without one.
    if run.score is not None and not run.lessons and run.task == given:
        replayer.known[run.task, (), 0] = runs.result(scope, run)
    return run


def _sources(scope: Scope, recorded: Sequence[Run]) -> list[Run]:
    """A wrong answer teaches its correction. For other failures, the solved runs must teach."""
    solved = [run for run in recorded if runs.solved(scope, run)]
    wrong = [run for run in recorded if runs.wrong(scope, run)]
    return wrong + solved if len(wrong) + len(solved) < len(recorded) else wrong


def _helped(scope: Scope, decided: Decision) -> set[Task]:
    with scope.read() as transaction:
        helped = ledger.body(transaction, f"{decided.id}.decision", DecisionBody).helped
        return {ledger.body(transaction, each, TaskBody).task for each in helped}
