"""Decides whether a candidate lesson is kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from memloft.entries.writer import EntryWriter
from memloft.errors import UsageError
from memloft.lessons import activation, arguments, matching, reading, runs
from memloft.lessons.admission import conflicts
from memloft.lessons.admission.conflicts import Settlement
from memloft.lessons.admission.leaks import labels_of, leaked
from memloft.lessons.admission.stopping import FEWEST_TO_GIVE_UP, replay_until_clear
from memloft.lessons.admission.trials import Case, Replayer, Trial
from memloft.lessons.admission.verdicts import decide
from memloft.lessons.audit import ledger
from memloft.lessons.audit.sealing import seal
from memloft.lessons.bodies import CandidateBody, DecisionBody, TaskBody
from memloft.lessons.general import general_form
from memloft.lessons.sql import lesson_packages, lesson_states
from memloft.lessons.sql.lesson_states import State
from memloft.lessons.values import Decision, Run, Task
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


@dataclass(frozen=True)
class Candidate:
    """`origin` is the task or run that it came from; `source` the id that it is deleted with."""

    text: str
    general: str | None
    origin: Task | Run | None
    source: str | None
    labels: tuple[str, ...]
    config: dict[str, Any]
    on_source: bool = False


def admit(
    scope: Scope, candidate: Candidate, tasks: Iterable[Task | Run], replayer: Replayer
) -> Decision:
    settings, cases = scope.settings.lessons, _cases(scope, candidate, tasks)
    origins = [_task(candidate.origin)] if candidate.origin and not candidate.on_source else []
    labels = {*candidate.labels, *labels_of([*origins, *(case.given.task for case in cases)])}
    body = CandidateBody(
        at=scope.now(),
        text=candidate.text,
        general=candidate.general or general_form(candidate.text, labels),
        held_out=not candidate.on_source,
        config=candidate.config,
    )
    if refusal := _refusal(scope, candidate, cases, labels):
        trial = Trial(scope, body, candidate.source, [])
        return _conclude(trial, DecisionBody(reason=refusal), Settlement())
    trial = Trial(scope, body, candidate.source, _most_similar(scope, candidate, cases))
    arms = {"without": (), "with": (candidate.text,)}
    without, own = replay_until_clear(
        list(trial.cases), lambda plan: trial.replay(arms, plan, replayer), settings
    )
    verdict, settlement = decide(without, own, settings), Settlement()
    if verdict.admitted:
        settlement = conflicts.settle(trial, verdict.helped, replayer)
    if settlement.lost_to:
        reason = f"It conflicts with the lesson {settlement.lost_to}, and does no better."
        verdict = DecisionBody(reason=reason, gain=verdict.gain)
    return _conclude(trial, verdict, settlement)


def _cases(scope: Scope, candidate: Candidate, tasks: Iterable[Task | Run]) -> list[Case]:
    """The distinct tasks, less the candidate's own."""
    origin = _case(scope, candidate.origin) if candidate.origin else None
    if candidate.on_source:
        if origin is None:
            raise UsageError("on_source needs the source: the task or run that the lesson is from.")
        return [origin]
    distinct: dict[Task, Case] = {}
    for each in arguments.items(tasks, "tasks"):
        case = _case(scope, each)
        if origin is None or case.given.task.prompt.split() != origin.given.task.prompt.split():
            distinct.setdefault(case.given.task, case)
    if not distinct:
        raise UsageError("There is no task to test on. Give tasks other than the lesson's source.")
    return list(distinct.values())


def _case(scope: Scope, given: object) -> Case:
    if not isinstance(given, Run):
        return Case(TaskBody(task=arguments.task(given)))
    run = runs.get(scope, given.id)
    return Case(TaskBody(task=run.task, seed=run.seed, tools=run.tools), run.id)


def _refusal(
    scope: Scope, candidate: Candidate, cases: Sequence[Case], labels: set[str]
) -> str | None:
    origin = candidate.origin
    if isinstance(origin, Run) and not (runs.solved(scope, origin) or runs.wrong(scope, origin)):
        return "It comes from a run that did not solve its task, with no answer to correct it by."
    tasks = [case.given.task for case in cases]
    if leaked(candidate.text, tasks, labels) is not None:
        return (
            "It contains a test answer. If the answers are a fixed set of labels, name them in "
            "`labels`, and quote no test task."
        )
    return None


def _most_similar(scope: Scope, candidate: Candidate, cases: list[Case]) -> list[Case]:
    """The nearest first, where there are enough for the order to matter."""
    most, origin = scope.settings.lessons.held_out, candidate.origin
    if len(cases) <= min(most, FEWEST_TO_GIVE_UP):
        return cases
    prompts = [case.given.task.prompt for case in cases]
    alike = matching.similarities(
        scope, _task(origin).prompt if origin else candidate.text, prompts
    )
    nearest = sorted(range(len(cases)), key=lambda index: -alike[index])[:most]
    return [cases[index] for index in nearest]


def _task(given: Task | Run) -> Task:
    return given.task if isinstance(given, Run) else given


def _conclude(trial: Trial, verdict: DecisionBody, settlement: Settlement) -> Decision:
    scope, results = trial.scope, [each for each in trial.results().values() if not each.reused]
    cost = {
        "replays": len(results),
        "tokens": sum(each.tokens for each in results),
        "seconds": round(sum(each.seconds for each in results), 3),
    }
    writer = EntryWriter(scope, [trial.text] if verdict.admitted else [])
    with scope.write() as transaction:
        candidate = ledger.find(scope, transaction, trial.id, "candidate")
        # Another process may have finished the same trial.
        if not lesson_packages.get(transaction, f"{trial.id}.decision"):
            verdict, states = _place(trial, transaction, verdict, settlement)
            added = [seal(f"{trial.id}.decision", verdict.model_copy(update=cost), scope.space)]
            figures = {"gain": verdict.gain, **cost}
            ledger.commit(
                scope, transaction, "decided", added=added, states=states, figures=figures
            )
            if verdict.lesson_id == trial.id:
                activation.enter(transaction, writer, candidate)
            if verdict.lesson_id:
                activation.add_cues(transaction, trial.id, verdict.lesson_id)
        decision = reading.decision(transaction, trial.id)
        cues = lesson_states.cues(transaction, scope.view())
    if writer.have_vectors and decision.admitted:
        matching.fill_cues(scope, scope.user, cues)
    return decision


def _place(
    trial: Trial, transaction: Transaction, verdict: DecisionBody, settlement: Settlement
) -> tuple[DecisionBody, dict[str, State]]:
    """Archives what the candidate beat, and finds it its place: its own, or a duplicate's."""
    if not verdict.admitted:
        return verdict, {trial.id: State("rejected")}
    before = lesson_states.every(transaction)
    active = activation.unedited(transaction, before)
    states, reason = {}, verdict.reason
    for beaten in sorted(active.keys() & settlement.beaten):
        activation.retire(transaction, beaten)
        states[beaten] = State("archived", before[beaten].weight)
        reason += f" It beat the conflicting lesson {beaten}, which is archived."
    same = (
        each.id
        for each in active.values()
        if (each.text, each.space) == (trial.text, trial.scope.space)
    )
    twin = next(same, settlement.same_as)
    if twin and twin in active:
        states[twin] = State("active", max(before[twin].weight, verdict.weight))
        states[trial.id] = State("merged", verdict.weight, twin)
        reason += f" It is merged into the lesson {twin}, which says the same."
    else:
        states[trial.id] = State("active", verdict.weight)
    lesson_id = states[trial.id].merged_into or trial.id
    return verdict.model_copy(update={"reason": reason, "lesson_id": lesson_id}), states
