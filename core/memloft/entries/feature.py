"""The entries themselves, which all other data is derived from."""

from memloft.entries import delete, rereading, spool
from memloft.entries.backfill import fill_vectors
from memloft.entries.export import origins, part
from memloft.runtime.feature import Feature, Round
from memloft.runtime.scope import Scope


class Entries(Feature):
    rebuilt = ("analyses", "labels", "spool_receipts", "staged_vectors", "state")
    tables = ("entries", "sayings", "tombstones", "turns", "citations", "origins", *rebuilt)
    parts = (part.PART, origins.PART)

    def consolidate(self, scope: Scope, work: Round) -> None:
        spool.drain(scope)
        rereading.read_all(scope, work.progress)
        fill_vectors(scope, progress=work.progress)

    def expire(self, scope: Scope) -> None:
        delete.remove_expired(scope)

    def fill_vectors(self, scope: Scope) -> None:
        fill_vectors(scope)
