"""What an index holds: a catalog and a backend, as they were at one change of the record."""

from dataclasses import dataclass, field

from memloft.search.backend import Backend
from memloft.search.catalog import Catalog
from memloft.search.snapshot import Snapshot
from memloft.storage import analyses, entries, state
from memloft.storage.record import Transaction


@dataclass
class Contents:
    """
    Attributes:
        built: The change at which it was first filled. What was removed later has left traces.
        cursor: The last change that it has taken in.
    """

    backend: Backend
    epoch: int
    built: int
    cursor: int = 0
    catalog: Catalog = field(default_factory=Catalog)

    @classmethod
    def empty(cls, transaction: Transaction, backend: Backend) -> "Contents":
        now = state.read(transaction)
        return cls(backend, now.epoch, now.last_change)

    @classmethod
    def restored(
        cls, transaction: Transaction, snapshot: Snapshot, backend: Backend
    ) -> "Contents | None":
        """None if the snapshot is not from this record's past."""
        facts = snapshot.facts
        contents = cls(backend, facts["epoch"], facts["built"], facts["cursor"])
        if not (contents.follows(state.read(transaction)) and _witnessed(transaction, snapshot)):
            return None
        contents.catalog.restore(snapshot)
        backend.restore(snapshot)
        return contents

    def snapshot(self, transaction: Transaction) -> Snapshot:
        """Call it in the transaction with which it has caught up."""
        facts = {"epoch": self.epoch, "built": self.built, "cursor": self.cursor}
        snapshot = Snapshot(facts | {"witness": entries.last_stored(transaction)}, {})
        self.catalog.save(snapshot)
        self.backend.save(snapshot)
        return snapshot

    def follows(self, now: state.State) -> bool:
        return now.epoch == self.epoch and now.last_change >= self.cursor

    def catch_up(self, transaction: Transaction, now: state.State) -> None:
        """If this is interrupted, the contents must not be used again."""
        self.catalog.make_room(now.last_number)
        if removed := analyses.removed_since(transaction, self.cursor):
            self.catalog.remove(removed)
            self.backend.update(removed, None)
        for changes in analyses.changed_since(transaction, self.cursor):
            self.catalog.put(changes)
            self.backend.update((), changes)
        self.cursor = now.last_change


def has_traces(transaction: Transaction, snapshot: Snapshot) -> bool:
    """Whether it may hold something that the record no longer does."""
    now, facts = state.read(transaction), snapshot.facts
    return (
        now.epoch != facts["epoch"]
        or not _witnessed(transaction, snapshot)
        or bool(analyses.removed_since(transaction, facts["built"]))
    )


def _witnessed(transaction: Transaction, snapshot: Snapshot) -> bool:
    """A record put back from a backup keeps its epoch, but gives other ids to its next rows."""
    witness = snapshot.facts["witness"]
    return witness is None or entries.id_was_used(transaction, witness)
