"""Recording runs."""

import secrets
from typing import Any

from memloft.lessons import matching, outcomes
from memloft.lessons.attempts import Attempt, Solver, attempt
from memloft.lessons.audit import ledger
from memloft.lessons.audit.sealing import seal, unseal
from memloft.lessons.bodies import ReplayBody, RunBody, TaskBody
from memloft.lessons.sql import lesson_packages
from memloft.lessons.sql.lesson_packages import Package
from memloft.lessons.values import Run, Task
from memloft.runtime.scope import Scope


def record(scope: Scope, task: Task, solver: Solver, config: dict[str, Any]) -> Run:
    floor = scope.settings.lessons.min_similarity
    hits = matching.retrieve(scope, task.prompt, matching.IN_PROMPT, floor)
    given = TaskBody(task=task, seed=secrets.randbits(30))
    texts = tuple(hit.entry.text for hit in hits)
    result, tools = attempt(Attempt(solver, given, texts, records=True))
    body = RunBody(
        at=scope.now(),
        given=given.model_copy(update={"tools": tools}),
        result=result,
        lessons=tuple(hit.entry.id for hit in hits),
        config=config,
    )
    body = ledger.masked(scope, body)
    with scope.write() as transaction:
        package = seal(ledger.new_id(transaction), body, scope.space)
        ledger.commit(scope, transaction, "recorded", added=[package])
        if result.score is not None:
            outcomes.count(scope, transaction, body.lessons, result.score)
    return _run(package)


def get(scope: Scope, run_id: str) -> Run:
    with scope.read() as transaction:
        return _run(ledger.find(scope, transaction, run_id, "run"))


def every(scope: Scope) -> list[Run]:
    view = scope.view()
    with scope.read() as transaction:
        packages = lesson_packages.having(transaction, "kind", ["run"])
    return sorted((_run(each) for each in packages if view.sees(each.space)), key=lambda r: r.at)


def solved(scope: Scope, run: Run) -> bool:
    return (run.score or 0) >= scope.settings.lessons.solved_score


def wrong(scope: Scope, run: Run) -> bool:
    """Whether it gave an output, and failed against a known answer."""
    return run.score is not None and bool(run.task.answer.strip()) and not solved(scope, run)


def result(scope: Scope, run: Run) -> ReplayBody:
    with scope.read() as transaction:
        return ledger.body(transaction, run.id, RunBody).result


def _run(package: Package) -> Run:
    body = unseal(package, RunBody)
    return Run(
        id=package.id,
        task=body.given.task,
        at=body.at,
        output=body.result.output,
        score=body.result.score,
        error=body.result.error,
        lessons=body.lessons,
        tools=body.given.tools or (),
        seed=body.given.seed,
        config=body.config,
        hash=package.hash,
    )
