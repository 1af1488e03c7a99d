"""How a kind of derived data takes part in consolidation, deletion, export and reindexing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self

from memloft.runtime.parts import Part
from memloft.runtime.scope import Scope, Services
from memloft.storage.record import Transaction
from memloft.types import Progress


@dataclass
class Round:
    """One consolidation of one user's memory.

    Attributes:
        progress: It starts again with each stage.
        patient: Work that gains from waiting, such as a half-filled batch, may wait.
        asks_llm: If not, the LLM's jobs stay in their queue.
        counts: What the features did, by the names of `Consolidation`'s fields.
    """

    progress: Progress
    patient: bool = False
    asks_llm: bool = True
    counts: Counter[str] = field(default_factory=Counter)


class Feature:
    """A kind of stored data, and what happens to it when the memory around it changes.

    Each `Loft` makes one of every class in `memloft.features`, and calls them in that order.

    Attributes:
        tables: The tables that it owns. Each table has one owner.
        rebuilt: Those of them that an export leaves out, as restoring makes them again or they
            describe one store's files.
        parts: How the others are exported and restored.
    """

    tables: ClassVar[tuple[str, ...]]
    rebuilt: ClassVar[tuple[str, ...]] = ()
    parts: ClassVar[Sequence[Part]] = ()

    @classmethod
    def of(cls, services: Services) -> Self:
        """The one that this `Loft` holds."""
        return next(each for each in services.features if isinstance(each, cls))

    def consolidate(self, scope: Scope, work: Round) -> None:
        """Does what writes have left for later."""

    def dependants(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        """Further entries that must go with these. Those that cite them go anyway."""
        return ()

    def withdraw(self, transaction: Transaction, numbers: Sequence[int]) -> None:
        """Clears what it made of these entries' words, which are being changed or deleted."""

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        """Drops its rows about deleted entries, and about whatever cited them.

        Returns the entries that are current again for it.
        """
        return ()

    def expire(self, scope: Scope) -> None:
        """Deletes what it holds whose time is up."""

    def purge_can_wait(self, scope: Scope) -> bool:
        """Whether the purge that is owed is only its own, and not urgent."""
        return False

    def erase(self, user: str) -> None:
        """Forgets what it keeps about a user in the process. The tables are emptied for it."""

    def drop_vectors(self, transaction: Transaction) -> None:
        """The embedder is being switched."""

    def fill_vectors(self, scope: Scope) -> None:
        """Makes the vectors that `drop_vectors` dropped, unless they are made when needed."""


def features(scope: Scope) -> list[Feature]:
    return [each for each in scope.services.features if isinstance(each, Feature)]
