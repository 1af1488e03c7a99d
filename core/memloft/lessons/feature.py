"""Lessons, as the rest of a memory sees them."""

from collections.abc import Iterable, Sequence

from memloft.lessons import export, forgetting
from memloft.lessons.sql import lesson_states
from memloft.runtime.feature import Feature
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class Learning(Feature):
    rebuilt = ("lesson_head", "lesson_cues")
    tables = ("lesson_packages", "lesson_log", "lesson_states", "lesson_outcomes", *rebuilt)
    parts = (export.PART,)

    def dependants(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        return forgetting.follow(scope, transaction, numbers)

    def drop_vectors(self, transaction: Transaction) -> None:
        lesson_states.drop_vectors(transaction)
