"""The first stage of a search, which is all that depends on how an index is stored.

Rows are named by their numbers in the record. A mask is an array of truth values by number.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.query import Query
from memloft.search.snapshot import Snapshot
from memloft.storage.analyses import Changes
from memloft.storage.record import Transaction

Numbers: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]


class Neighbours(NamedTuple):
    numbers: Numbers
    cosines: NDArray[np.float32]


class Matches(Protocol):
    """How one query meets the visible rows."""

    @property
    def rows_with_term(self) -> Numbers:
        """For each of the query's terms, how many rows have it."""

    def best(self, allowed: Mask, most: int) -> Numbers:
        """The `most` best allowed rows by meaning, and as many by keywords, in any order."""

    def associated(self, allowed: Mask, most: int) -> Numbers:
        """Up to `most` allowed rows that are nearest to the query's `associate`, in any order."""

    def cosines(self, numbers: Numbers) -> NDArray[np.float32]:
        """The cosine of each row's nearest passage, or 0 if that is higher."""

    def vectors(self, numbers: Numbers) -> Vectors:
        """The vector of that passage, or zeros. With no query vector there are no columns."""

    def counts(self, numbers: Numbers) -> NDArray[np.float32]:
        """How often each of these distinct rows uses each of the query's terms."""


class Backend(Protocol):
    def update(self, removed: Sequence[int], changes: Changes | None) -> None:
        """Drops the removed rows, and adds or replaces the changed ones."""

    @property
    def wasteful(self) -> bool:
        """Whether so much has been dropped that it should be built anew."""

    def match(self, transaction: Transaction, query: Query, visible: Mask) -> Matches: ...

    def similar(
        self, transaction: Transaction, vectors: Vectors, allowed: Mask, most: int
    ) -> list[Neighbours]:
        """For each vector, the `most` nearest allowed rows, in any order."""

    def save(self, snapshot: Snapshot) -> None: ...

    def restore(self, snapshot: Snapshot) -> None: ...
