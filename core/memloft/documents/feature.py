"""Documents, as the rest of a memory sees them."""

from memloft.documents import export, sql, upkeep
from memloft.documents.ranking import fill_document_vectors
from memloft.runtime.feature import Feature, Round
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class KeyedDocuments(Feature):
    rebuilt = ("routine_purge",)
    tables = ("documents", *rebuilt)
    parts = (export.PART,)

    def consolidate(self, scope: Scope, work: Round) -> None:
        fill_document_vectors(scope)

    def expire(self, scope: Scope) -> None:
        upkeep.remove_expired(scope)

    def purge_can_wait(self, scope: Scope) -> bool:
        return upkeep.purge_can_wait(scope)

    def drop_vectors(self, transaction: Transaction) -> None:
        sql.drop_vectors(transaction)

    def fill_vectors(self, scope: Scope) -> None:
        fill_document_vectors(scope)
