"""Which embedder each user's vectors come from."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from memloft.errors import MemloftWarning, ModelError
from memloft.models.choice import Embedders
from memloft.models.embedder import Embedder, Vectors, embed
from memloft.runtime.open_users import OpenUsers
from memloft.search.analysis import passage_vectors
from memloft.storage import analyses, state
from memloft.storage.record import Transaction
from memloft.storage.store import Store


@dataclass(frozen=True)
class Embedding:
    """One embedder, held throughout an operation so that its name and its vectors agree.

    Attributes:
        sizes: The size of each embedder's vectors, by its name. One of another size is no reply.
        postponed: It gives no vectors, which leaves them to consolidation.
    """

    embedder: Embedder
    sizes: dict[str, int]
    postponed: bool = False

    @property
    def name(self) -> str:
        return self.embedder.name

    def __call__(self, texts: Sequence[str]) -> Vectors | None:
        """The texts' vectors, or a warning and None while the embedder is out of reach."""
        if self.postponed:
            return None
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


class Embeddings:
    def __init__(self, store: Store, users: OpenUsers, embedders: Embedders) -> None:
        self.embedders = embedders
        self._store = store
        self._users = users
        self._sizes: dict[str, int] = {}

    def of(self, user: str) -> Embedding:
        """The embedder for this user's vectors, which another process may have just switched."""
        if (chosen := self.embedders.chosen) and chosen.name in self._sizes:
            return Embedding(chosen, self._sizes)
        with self._users.open(user).record.read() as transaction:
            own = self._stored_name(transaction)
        # Outside the read: the caller may be in a transaction, and a pool allows for two at once.
        return self._named(own)

    def within(self, transaction: Transaction) -> Embedding:
        return self._named(self._stored_name(transaction))

    def _stored_name(self, transaction: Transaction) -> str | None:
        """The size of the stored vectors is noted too, so that no other is mixed in."""
        name = state.read(transaction).embedder
        if name and name not in self._sizes:
            stored = analyses.any_with_vectors(transaction)
            if stored and (vectors := passage_vectors(stored)) is not None:
                self._sizes[name] = vectors.shape[1]
        return name

    def _named(self, model: str | None) -> Embedding:
        embedder = self.embedders.chosen or self.embedders.for_vectors_of(
            model or self._store.embedder()
        )
        return Embedding(embedder, self._sizes)
