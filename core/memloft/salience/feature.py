"""The reader, as the rest of a memory sees it."""

from collections.abc import Iterable, Sequence

from memloft.runtime.feature import Feature
from memloft.runtime.scope import Scope
from memloft.salience import sql
from memloft.salience.reader import Reader
from memloft.storage.record import Transaction


class Salience(Feature):
    """A reading is exported on its entry's line, and made in `entries.rereading`."""

    tables = ("readings",)

    def __init__(self) -> None:
        self.reader = Reader()

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        sql.remove(transaction, numbers)
        return ()
