"""The object that `Memory.lessons` returns."""

import builtins
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from memloft import checks
from memloft.entries import removal
from memloft.errors import NotFoundError, UsageError
from memloft.lessons import (
    arguments,
    batches,
    forgetting,
    matching,
    outcomes,
    proposals,
    reading,
    runs,
    sharing,
)
from memloft.lessons.admission import decision, leaks
from memloft.lessons.admission.trials import replaying
from memloft.lessons.audit import ledger, verification
from memloft.lessons.values import (
    Audit,
    Decision,
    Evidence,
    Learned,
    Lesson,
    Run,
    Score,
    Solve,
    Task,
)
from memloft.runtime.operations import operations
from memloft.runtime.scope import Scope
from memloft.threads import in_thread
from memloft.types import Deletion, Hit


@operations("lessons")
class Lessons:
    """What an agent has learned from its runs. A lesson is kept only if replay shows that it helps.

    `solve(prompt, lessons)` returns a string, and `score(task, output)` a number from 0 to 1.
    Either may be async. The memory's space is the lessons' domain.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def learn(
        self,
        tasks: Iterable[Task | Run],
        *,
        solve: Solve,
        score: Score,
        executor: Executor | None = None,
        candidates: int = 10,
        labels: Iterable[str] = (),
        config: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> Learned:
        """Runs a batch of tasks, has the Loft's LLM word lessons, and keeps those that help.

        Each candidate comes from one run, and is tested on the others, with their recorded tool
        results.

        Args:
            tasks: A `Run` is taken as it was recorded. `executor`, `labels` and `config` are as
                for `admit`.
            candidates: The most runs to draw a lesson from.
        """
        batch = batches.Batch(
            llm=arguments.llm(self._scope, "learn"),
            most=checks.count(candidates, "candidates", least=1),
            labels=checks.names(labels, "labels"),
            config=checks.metadata(config, "config"),
        )
        solver = arguments.solver(self._scope, solve, score, timeout)
        with replaying(self._scope, solver, executor) as replayer:
            return batches.learn(self._scope, batch, tasks, replayer)

    def record(
        self,
        task: Task,
        *,
        solve: Solve,
        score: Score,
        config: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> Run:
        """Runs a task with the lessons that bear on it, keeps the run, and reports its outcome.

        Args:
            task: The `Task` to solve.
            config: What else shaped the run, such as the model's name. It is hashed with the run.
        """
        task, solver = arguments.task(task), arguments.solver(self._scope, solve, score, timeout)
        return runs.record(self._scope, task, solver, checks.metadata(config, "config"))

    def propose(self, run: Run | str, *, labels: Iterable[str] = ()) -> str:
        """Has the Loft's LLM word a candidate lesson from a run. Nothing is stored.

        A run that failed against its task's answer gives the correction, and any other its
        decisive step.

        Args:
            run: What `record` returned.
            labels: As for `admit`. The answers that recur among the recorded runs are labels too.
        """
        found = runs.get(self._scope, arguments.id_of(run))
        llm = arguments.llm(self._scope, "propose")
        seen = leaks.labels_of([each.task for each in self.runs()])
        return proposals.draw(self._scope, llm, found, {*checks.names(labels, "labels"), *seen})

    def admit(
        self,
        text: str,
        *,
        tasks: Iterable[Task | Run],
        solve: Solve,
        score: Score,
        executor: Executor | None = None,
        source: Task | Run | None = None,
        on_source: bool = False,
        labels: Iterable[str] = (),
        general: str | None = None,
        config: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> Decision:
        """Replays tasks with and without a lesson, and keeps it if it helps.

        After an interruption, the same call runs only the replays that had not finished.

        Args:
            text: The candidate lesson.
            tasks: A `Run` is replayed with its recorded tool results.
            executor: By default, threads.
            source: What the lesson was drawn from. It is held out of the test.
            on_source: Replay the source instead of `tasks`. The decision says that it was so.
            labels: Answers that a lesson may name, because they are a fixed set of classes.
            general: The form to transfer. By default, the text with placeholders for names.
            config: What else shapes the replays. Those under another are not resumed.
        """
        text = checks.statement(text).strip()
        if isinstance(source, Run):
            source = runs.get(self._scope, source.id)
        candidate = decision.Candidate(
            text=text,
            general=None if general is None else checks.statement(general, "general"),
            origin=source,
            source=source.id if isinstance(source, Run) else None,
            labels=checks.names(labels, "labels"),
            config=checks.metadata(config, "config"),
            on_source=on_source,
        )
        solver = arguments.solver(self._scope, solve, score, timeout)
        with replaying(self._scope, solver, executor) as replayer:
            return decision.admit(self._scope, candidate, tasks, replayer)

    def transfer(
        self,
        lesson: Lesson,
        *,
        tasks: Iterable[Task | Run],
        solve: Solve,
        score: Score,
        executor: Executor | None = None,
        labels: Iterable[str] = (),
        config: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> Decision:
        """Admits the general form of another domain's lesson on this domain's tasks.

        Args:
            lesson: The lesson from the other domain.
            tasks: This domain's tasks. `executor`, `labels` and `config` are as for `admit`.
        """
        if not isinstance(lesson, Lesson):
            raise UsageError(f"transfer takes a Lesson from `list`, not {type(lesson).__name__}.")
        candidate = decision.Candidate(
            text=checks.text(lesson.general).strip(),
            general=lesson.general,
            origin=None,
            source=lesson.id,
            labels=checks.names(labels, "labels"),
            config=checks.metadata(config, "config"),
        )
        solver = arguments.solver(self._scope, solve, score, timeout)
        with replaying(self._scope, solver, executor) as replayer:
            return decision.admit(self._scope, candidate, tasks, replayer)

    def retrieve(self, prompt: str, *, limit: int = matching.IN_PROMPT) -> builtins.list[Hit]:
        """The active lessons that bear on a prompt, by similarity × weight.

        Args:
            prompt: The task at hand.
            limit: The most lessons.
        """
        prompt, limit = checks.string(prompt, "prompt"), checks.count(limit, "limit", least=1)
        floor = self._scope.settings.lessons.min_similarity
        return matching.retrieve(self._scope, prompt, limit, floor)

    def report(self, used: Iterable[Hit | str], score: float) -> None:
        """Counts how a task went with these hits or ids. `record` does this by itself.

        Args:
            used: The hits of `retrieve` that the agent was given, or their ids.
            score: How the task went, from 0 to 1.
        """
        ids = [arguments.id_of(each, "An item of used") for each in arguments.items(used, "used")]
        score = arguments.score(score)
        with self._scope.write() as transaction:
            known = []
            for each in ids:
                # It may have been deleted since, or be a shared user's.
                with suppress(NotFoundError):
                    known.append(ledger.find(self._scope, transaction, each, "candidate").id)
            outcomes.count(self._scope, transaction, known, score)

    def runs(self) -> builtins.list[Run]:
        """The recorded runs, oldest first."""
        return runs.every(self._scope)

    def explain(self, id: str) -> Evidence:
        """A lesson with its decision, its replays and its weight over time."""
        return reading.explain(self._scope, id)

    def delete(self, id: str) -> Deletion:
        """Removes a run, or a lesson of any status, with all that was drawn from it."""
        with self._scope.write() as transaction:
            package = ledger.find(self._scope, transaction, id, "candidate", "run")
            numbers = forgetting.forget(self._scope, transaction, [package.id])
            gone = removal.discard(self._scope, transaction, numbers).ids
        return Deletion(tuple(dict.fromkeys([package.id, *gone])))

    def verify(self, head: str | None = None) -> Audit:
        """Raises `StoreError` if any of this user's packages, or the audit log, was changed.

        Args:
            head: An earlier audit's `head`, which the log must still contain.
        """
        head = checks.optional_name(head, "head")
        with self._scope.read() as transaction:
            return verification.verify(transaction, head)

    def export(self, ids: Iterable[str] | None = None) -> dict[str, Any]:
        """Lessons with their evidence, as JSON values for `adopt`. By default, the active ones.

        Args:
            ids: The lessons to export.
        """
        names = [each.id for each in self.list()] if ids is None else checks.names(ids, "ids")
        with self._scope.read() as transaction:
            found = [ledger.find(self._scope, transaction, each, "candidate").id for each in names]
            return sharing.pack(transaction, found).model_dump(mode="json")

    def adopt(self, exported: Mapping[str, Any]) -> int:
        """Verifies and stores exported lessons, each in its own space. Returns how many are new.

        Args:
            exported: What `export` returned.
        """
        added = sharing.adopt(self._scope, sharing.read(exported))
        return sum(package.kind == "candidate" for package in added)

    # In this class's annotations `list` means this method, from Python 3.14 even above it.
    def list(self, *, status: str | None = "active") -> builtins.list[Lesson]:
        """The lessons with this status, heaviest first. None lists every candidate.

        Args:
            status: As `Lesson.status`.
        """
        wanted = (
            reading.STATUSES
            if status is None
            else [checks.choice(status, "status", reading.STATUSES)]
        )
        return [lesson for lesson in reading.every(self._scope) if lesson.status in wanted]

    alearn = in_thread(learn)
    arecord = in_thread(record)
    apropose = in_thread(propose)
    aadmit = in_thread(admit)
    atransfer = in_thread(transfer)
    aretrieve = in_thread(retrieve)
    areport = in_thread(report)
    aruns = in_thread(runs)
    aexplain = in_thread(explain)
    adelete = in_thread(delete)
    averify = in_thread(verify)
    aexport = in_thread(export)
    aadopt = in_thread(adopt)
    alist = in_thread(list)
