"""Counts how tasks went, and moves the weights after every so many."""

import secrets
from collections.abc import Sequence
from statistics import fmean

from memloft.lessons import activation
from memloft.lessons.audit import ledger
from memloft.lessons.sql import lesson_outcomes, lesson_states
from memloft.lessons.sql.lesson_outcomes import Outcome
from memloft.lessons.sql.lesson_states import State
from memloft.runtime.scope import Scope
from memloft.settings.groups import LessonSettings
from memloft.storage.record import Transaction


def count(scope: Scope, transaction: Transaction, used: Sequence[str], score: float) -> None:
    outcome = Outcome(secrets.token_hex(8), scope.space, score, tuple(used))
    lesson_outcomes.add(transaction, [outcome])
    window = lesson_outcomes.uncounted(transaction, scope.space)
    if len(window) >= scope.settings.lessons.update_every:
        lesson_outcomes.mark_counted(transaction, scope.space)
        _update_weights(scope, transaction, window)


def _update_weights(scope: Scope, transaction: Transaction, window: Sequence[Outcome]) -> None:
    settings, states = scope.settings.lessons, lesson_states.every(transaction)
    usual = lesson_outcomes.mean_score(transaction, scope.space)
    changed = {}
    for key, entry in activation.unedited(transaction, states).items():
        scores = [outcome.score for outcome in window if key in outcome.lessons]
        # Work in one domain says nothing about the unused lessons of another.
        if entry.space == scope.space or (scores and scope.view().sees(entry.space)):
            weight = updated_weight(states[key].weight, scores, len(window), usual, settings)
            changed[key] = State(
                "archived" if weight < settings.archive_below else "active", weight
            )
    for key, state in changed.items():
        if state.status == "archived":
            activation.retire(transaction, key)
    if changed:
        ledger.commit(scope, transaction, "updated", states=changed)


def updated_weight(
    weight: float, scores: Sequence[float], tasks: int, usual: float, settings: LessonSettings
) -> float:
    """The weight after `tasks` outcomes, of which those that used the lesson had `scores`.

    Use is a cost, which scoring above the domain's `usual` score must repay.
    """
    if not scores:
        return weight * settings.decay
    earned = settings.utility_rate * (fmean(scores) - usual)
    return min(1.0, max(0.0, weight + earned - settings.use_cost * len(scores) / tasks))
