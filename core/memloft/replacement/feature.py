"""The timeline, as the rest of a memory sees it."""

from collections.abc import Iterable, Sequence

from memloft.replacement import export, linking
from memloft.replacement.entailment import Entailment
from memloft.replacement.judging import judge
from memloft.replacement.pair_model import PairModel
from memloft.replacement.sql import links, reinstatements
from memloft.runtime.feature import Feature, Round
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class Replacement(Feature):
    rebuilt = ("statement_keys",)
    tables = ("links", "statements", "repeat_times", "reinstatements", *rebuilt)
    parts = (export.REINSTATEMENTS, export.LINKS, export.STATEMENTS)

    def __init__(self) -> None:
        self.pair_model = PairModel()
        self.entailment = Entailment()

    def consolidate(self, scope: Scope, work: Round) -> None:
        if scope.settings.timeline.replacement:
            work.counts["replaced"] += judge(scope, self.pair_model, work.progress)

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        reinstatements.remove(transaction, numbers)
        once_replaced = linking.leave(scope, transaction, numbers)
        return once_replaced - links.successors(transaction, once_replaced, scope.now()).keys()
