"""The tiers, as the rest of a memory sees them."""

from collections.abc import Iterable, Sequence

from memloft.runtime.feature import Feature, Round
from memloft.runtime.scope import Scope
from memloft.storage import citations
from memloft.storage.record import Transaction
from memloft.tiers import export, notes
from memloft.tiers.paging import organise
from memloft.tiers.sql import pages, persona, segments
from memloft.tiers.visits import Visits


class Tiering(Feature):
    rebuilt = ("counters",)
    tables = ("pages", "segments", "persona_notes", "dismissed_traits", *rebuilt)
    parts = (export.PART, notes.PART)

    def __init__(self) -> None:
        self.visits = Visits()

    def consolidate(self, scope: Scope, work: Round) -> None:
        if scope.settings.tiers.enabled:
            work.counts["pages"] += organise(scope, self.visits.take(scope.user), work.progress)

    def withdraw(self, transaction: Transaction, numbers: Sequence[int]) -> None:
        derived = [citation.derived for citation in citations.of_sources(transaction, numbers)]
        pages.clear_summaries(transaction, derived)
        citations.remove(transaction, persona.remove(transaction, derived))

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        pages.remove_empty(transaction, numbers)
        return ()

    def erase(self, user: str) -> None:
        self.visits.take(user)

    def drop_vectors(self, transaction: Transaction) -> None:
        segments.drop_vectors(transaction)

    def fill_vectors(self, scope: Scope) -> None:
        self.consolidate(scope, Round(lambda done, total: None))
