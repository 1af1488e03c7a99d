"""Listing lessons, and explaining one."""

from collections.abc import Sequence

from memloft.lessons import activation
from memloft.lessons.audit import chain, ledger
from memloft.lessons.audit.sealing import tampered, unseal
from memloft.lessons.bodies import CandidateBody, DecisionBody, ReplayBody, TaskBody
from memloft.lessons.sql import lesson_log, lesson_packages, lesson_states
from memloft.lessons.sql.lesson_packages import Package
from memloft.lessons.values import Decision, Evidence, Lesson, Replay, WeightChange
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.record import Transaction

STATUSES = ("active", "pending", "edited", "merged", "archived", "rejected")


def every(scope: Scope) -> list[Lesson]:
    view = scope.view()
    with scope.read() as transaction:
        packages = lesson_packages.having(transaction, "kind", ["candidate"])
        found = _lessons(transaction, [each for each in packages if view.sees(each.space)])
    return sorted(
        found, key=lambda one: (STATUSES.index(one.status), -one.weight, one.at, one.text)
    )


def explain(scope: Scope, lesson_id: str) -> Evidence:
    with scope.read() as transaction:
        package = ledger.find(scope, transaction, lesson_id, "candidate")
        states = lesson_states.every(transaction)
        twins = [key for key, state in states.items() if state.merged_into == package.id]
        lesson, *merged = _lessons(
            transaction, [package, *lesson_packages.having(transaction, "id", twins)]
        )
        return Evidence(
            lesson,
            None if lesson.status == "pending" else decision(transaction, lesson.id),
            _replays(transaction, lesson.id),
            _weights(transaction, lesson.id),
            tuple(merged),
        )


def decision(transaction: Transaction, candidate_id: str) -> Decision:
    body = ledger.body(transaction, f"{candidate_id}.decision", DecisionBody)
    return Decision(
        id=candidate_id,
        held_out=ledger.body(transaction, candidate_id, CandidateBody).held_out,
        failures=tuple(each.error for each in _replays(transaction, candidate_id) if each.error),
        **body.model_dump(exclude={"helped"}),
    )


def _lessons(transaction: Transaction, packages: Sequence[Package]) -> list[Lesson]:
    states = lesson_states.every(transaction)
    active = [
        each.id for each in packages if each.id in states and states[each.id].status == "active"
    ]
    changed = set(active) - activation.unedited(transaction, active).keys()
    worded = entries.versions(transaction, changed) if changed else []
    latest = {row.entry.id: row.entry.text for row in worded}
    lessons = []
    for package in packages:
        body, state = unseal(package, CandidateBody), states.get(package.id)
        if state is None or state.status not in STATUSES:
            raise tampered(f"The lesson {package.id} has no status")
        edited = package.id in changed
        lessons.append(
            Lesson(
                id=package.id,
                text=latest.get(package.id, body.text) if edited else body.text,
                general=body.general,
                status="edited" if edited else state.status,
                weight=state.weight,
                space=package.space,
                at=body.at,
                source=package.source,
                merged_into=state.merged_into,
            )
        )
    return lessons


def _replays(transaction: Transaction, candidate_id: str) -> tuple[Replay, ...]:
    parts = sorted(lesson_packages.having(transaction, "owner", [candidate_id]))
    tasks = {each.id: unseal(each, TaskBody).task for each in parts if each.kind == "task"}
    replays = []
    for package in (each for each in parts if each.kind == "replay"):
        result = unseal(package, ReplayBody).model_dump(exclude={"timed_out", "reused"})
        task, arm, repeat = package.id.rsplit(".", 2)
        if task not in tasks:
            raise tampered(f"The package {task} is missing")
        replays.append(Replay(tasks[task], arm, int(repeat), **result))
    return tuple(replays)


def _weights(transaction: Transaction, lesson_id: str) -> tuple[WeightChange, ...]:
    """From every chain, so that an imported lesson keeps its history."""
    lines = map(chain.read, lesson_log.rows(transaction, mentioning=f'"{lesson_id}":['))
    changes = [
        WeightChange(line.at, line.event, *line.states[lesson_id][:2])
        for line in lines
        if lesson_id in line.states and line.event != "proposed"
    ]
    return tuple(sorted(changes, key=lambda change: change.at))
