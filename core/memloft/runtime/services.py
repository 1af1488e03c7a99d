"""What all the memories of one `Loft` share."""

import threading
import warnings
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from memloft.errors import MemloftWarning, ModelError, UsageError
from memloft.models.choice import Embedders
from memloft.models.embedder import Embedder, Vectors, embed
from memloft.models.llm import LLM
from memloft.replacement.pair_model import PairModel
from memloft.runtime.activity import Activity
from memloft.search.analysis import passage_vectors
from memloft.search.index.user_index import Index
from memloft.settings import Settings
from memloft.storage import analyses, state
from memloft.storage.record import Record, Transaction
from memloft.storage.store import Store
from memloft.tiers.visits import Visits
from memloft.types import Clock


@dataclass(frozen=True)
class Shelf:
    """One user's open record, and its index."""

    record: Record
    index: Index


@dataclass(frozen=True)
class Embedding:
    """One embedder, held throughout an operation so that its name and its vectors agree.

    Attributes:
        sizes: The size of each embedder's vectors, by its name. One of another size is no reply.
    """

    embedder: Embedder
    sizes: dict[str, int]

    @property
    def name(self) -> str:
        return self.embedder.name

    def __call__(self, texts: Sequence[str]) -> Vectors | None:
        """The texts' vectors, or a warning and None while the embedder is out of reach."""
        try:
            return self._of_the_usual_size(embed(self.embedder, texts))
        except ModelError as error:
            warnings.warn(
                f"Searching by keywords only; missing vectors are filled in later. {error}",
                MemloftWarning,
                stacklevel=1,
            )
            return None

    def _of_the_usual_size(self, vectors: Vectors) -> Vectors:
        size = vectors.shape[1]
        if not size or size != self.sizes.setdefault(self.name, size):
            usual = self.sizes.get(self.name, "some")
            raise ModelError(
                f"The embedder {self.name} returned vectors of {size} numbers in place of {usual}. "
                "If it is another model now, give it another name and run `reindex`."
            )
        return vectors


@dataclass
class Services:
    """The store, the models, and the most recently used shelves.

    Attributes:
        drain: Stores a user's spooled captures. It is handed in, as it is made of writes itself.
        activity: The users whose records have been opened, written or searched.
        deleted_from: The users whose files must be purged before closing.
    """

    store: Store
    embedders: Embedders
    llm: LLM | None
    settings: Settings
    clock: Clock
    drain: Callable[["Services", str], None]
    activity: Activity = field(default_factory=Activity)
    pair_model: PairModel = field(default_factory=PairModel)
    visits: Visits = field(default_factory=Visits)
    deleted_from: set[str] = field(default_factory=set)
    _shelves: OrderedDict[str, Shelf] = field(default_factory=OrderedDict)
    _vector_sizes: dict[str, int] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _closed: bool = False

    def shelf(self, user: str) -> Shelf:
        with self._lock:
            if self._closed:
                raise UsageError("This Loft is closed. Open a new one.")
            if user not in self._shelves:
                self._shelves[user] = self._new_shelf(user)
                self.activity.note(user)
            self._shelves.move_to_end(user)
            if len(self._shelves) > self.settings.store.open_users:
                self._shelves.popitem(last=False)[1].record.close()
            return self._shelves[user]

    def open_shelves(self) -> dict[str, Shelf]:
        with self._lock:
            return dict(self._shelves)

    def embedding(self, user: str) -> Embedding:
        """The embedder for this user's vectors, which another process may have just switched."""
        if (chosen := self.embedders.chosen) and chosen.name in self._vector_sizes:
            return Embedding(chosen, self._vector_sizes)
        with self.shelf(user).record.read() as transaction:
            own = self._embedder_of(transaction)
        # Outside the read: the caller may be in a transaction, and a pool allows for two at once.
        return self._embedding_for(own)

    def embedding_in(self, transaction: Transaction) -> Embedding:
        return self._embedding_for(self._embedder_of(transaction))

    def purge(self, user: str) -> None:
        """Removes from the user's files whatever has been deleted."""
        shelf = self.shelf(user)
        self.store.local.spool(user).drop_temporary_files()
        shelf.index.purge(self.settings.store.lock_timeout)
        shelf.record.purge()

    def purge_indexes(self) -> None:
        """Removes from this machine's indexes whatever other machines have deleted."""
        for user in self.store.sweep_indexes():
            # Not `shelf`, which would push out the users who are active.
            shelf = self._new_shelf(user)
            with closing(shelf.record):
                shelf.index.purge(self.settings.store.lock_timeout)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._shelves:
                self._shelves.popitem()[1].record.close()
        self.store.close()

    def _embedder_of(self, transaction: Transaction) -> str | None:
        """Its name. The size of the stored vectors is noted, so that no other is mixed in."""
        name = state.read(transaction).embedder
        if name and name not in self._vector_sizes:
            stored = analyses.any_with_vectors(transaction)
            if stored and (vectors := passage_vectors(stored)) is not None:
                self._vector_sizes[name] = vectors.shape[1]
        return name

    def _embedding_for(self, model: str | None) -> Embedding:
        embedder = self.embedders.chosen or self.embedders.for_vectors_of(
            model or self.store.embedder()
        )
        return Embedding(embedder, self._vector_sizes)

    def _new_shelf(self, user: str) -> Shelf:
        record, folder = self.store.record(user), self.store.local.index_folder(user)
        return Shelf(record, Index(record, folder, self.settings.search.index))
