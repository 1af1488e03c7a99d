"""One candidate's replays. Each is stored as it finishes, so an interrupted trial resumes."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import NamedTuple

from memloft.errors import UsageError
from memloft.lessons.admission.dispatch import dispatch
from memloft.lessons.admission.stopping import Plan
from memloft.lessons.admission.verdicts import Arm
from memloft.lessons.attempts import Attempt, Solver
from memloft.lessons.audit import ledger
from memloft.lessons.audit.sealing import seal, unseal
from memloft.lessons.bodies import CandidateBody, ReplayBody, TaskBody
from memloft.lessons.sql import lesson_packages, lesson_states
from memloft.lessons.sql.lesson_states import State
from memloft.lessons.values import Task
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction

_KEPT_OUTPUT_CHARACTERS = 4_000
_OWN_ARMS = ("without", "with")


class Case(NamedTuple):
    """A task to replay, and the id of the run that it was recorded in, if any."""

    given: TaskBody
    run: str | None = None


@dataclass(frozen=True)
class Replayer:
    """How one call replays. `known` spares its later candidates what its earlier ones ran."""

    solver: Solver
    executor: Executor
    known: dict[tuple[Task, tuple[str, ...], int], ReplayBody] = field(default_factory=dict)


@contextmanager
def replaying(scope: Scope, solver: Solver, executor: Executor | None) -> Iterator[Replayer]:
    if not (executor is None or hasattr(executor, "submit")):
        raise UsageError(f"executor must be an Executor, not {type(executor).__name__}.")
    with ExitStack() as stack:
        pool = executor or stack.enter_context(ThreadPoolExecutor(scope.settings.lessons.threads))
        yield Replayer(solver, pool)


class Trial:
    def __init__(
        self, scope: Scope, candidate: CandidateBody, source: str | None, cases: Sequence[Case]
    ) -> None:
        """Takes up the same trial if it was left unfinished, or else opens a new one."""
        self.scope = scope
        self.text = candidate.text
        stored = [Case(ledger.masked(scope, case.given), case.run) for case in cases]
        with scope.write() as transaction:
            unfinished = self._unfinished(transaction, candidate, source, stored)
            self.id = unfinished or ledger.new_id(transaction)
            self.cases = {f"{self.id}.{index:04}": case for index, case in enumerate(cases)}
            if not unfinished:
                added = [seal(self.id, candidate, scope.space, source)] + [
                    seal(key, case.given, scope.space, case.run)
                    for key, case in zip(self.cases, stored, strict=True)
                ]
                pending = {self.id: State("pending")}
                ledger.commit(scope, transaction, "proposed", added=added, states=pending)

    def replay(
        self, arms: Mapping[str, tuple[str, ...]], plan: Plan, replayer: Replayer
    ) -> list[Arm]:
        """Runs the plan with each arm's lessons, but for the replays that are stored or known."""
        repeats = range(max(plan.values(), default=0))
        for wave in (repeats[:1], repeats[1:]):
            done = self.results()
            # What hung once is not waited for again.
            hung = {key.rpartition(".")[0] for key, result in done.items() if result.timed_out}
            jobs, reused = {}, {}
            # Arm by arm, so that a model's server can reuse its work on the same lessons.
            for arm, repeat, task in product(arms, wave, plan):
                key, case = f"{task}.{arm}.{repeat}", self.cases[task]
                if repeat >= plan[task] or key in done or f"{task}.{arm}" in hung:
                    continue
                if known := replayer.known.get((case.given.task, arms[arm], repeat)):
                    reused[key] = known.model_copy(update={"reused": True})
                else:
                    jobs[key] = Attempt(replayer.solver, case.given, arms[arm], repeat)
            if reused:
                self._keep(reused)
            dispatch(jobs, replayer.executor, partial(self._note, jobs, replayer))
        done = self.results()
        return [
            {task: [done.get(f"{task}.{arm}.{n}") for n in range(plan[task])] for task in plan}
            for arm in arms
        ]

    def results(self) -> dict[str, ReplayBody]:
        with self.scope.read() as transaction:
            parts = lesson_packages.having(transaction, "owner", [self.id])
        return {each.id: unseal(each, ReplayBody) for each in parts if each.kind == "replay"}

    def _note(
        self, jobs: Mapping[str, Attempt], replayer: Replayer, results: dict[str, ReplayBody]
    ) -> None:
        self._keep(results)
        for key, result in results.items():
            if result.score is not None:
                job = jobs[key]
                replayer.known[job.given.task, job.lessons, job.repeat] = result

    def _keep(self, results: dict[str, ReplayBody]) -> None:
        packages = {}
        for key, result in results.items():
            task, arm, _ = key.rsplit(".", 2)
            masked = ledger.masked(self.scope, result)
            # An output may echo another lesson, and would outlive that lesson's deletion here.
            kept = masked.output[: _KEPT_OUTPUT_CHARACTERS if arm in _OWN_ARMS else 0]
            body = masked.model_copy(update={"output": kept})
            packages[key] = (task, seal(key, body, self.scope.space, self.cases[task].run))
        with self.scope.write() as transaction:
            ledger.find(self.scope, transaction, self.id, "candidate")
            # A task may have been deleted meanwhile, or another process may have been quicker.
            asked = [*packages, *(task for task, _ in packages.values())]
            there = {each.id for each in lesson_packages.having(transaction, "id", asked)}
            new = [new for task, new in packages.values() if task in there and new.id not in there]
            if new:
                ledger.commit(self.scope, transaction, "replayed", added=new)

    def _unfinished(
        self,
        transaction: Transaction,
        candidate: CandidateBody,
        source: str | None,
        cases: list[Case],
    ) -> str | None:
        states = lesson_states.every(transaction)
        pending = [key for key, state in states.items() if state.status == "pending"]
        for package in lesson_packages.having(transaction, "id", pending):
            earlier = unseal(package, CandidateBody).model_copy(update={"at": candidate.at})
            if (earlier, package.source, package.space) == (candidate, source, self.scope.space):
                parts = sorted(lesson_packages.having(transaction, "owner", [package.id]))
                if cases == [
                    Case(unseal(p, TaskBody), p.source) for p in parts if p.kind == "task"
                ]:
                    return package.id
        return None
