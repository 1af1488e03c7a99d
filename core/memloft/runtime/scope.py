"""Whose memory an operation works on, and what all the memories of one `Loft` share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from memloft import checks, telemetry
from memloft.messages import BeforeStore
from memloft.models.choice import Embedders
from memloft.models.embedder import Vectors
from memloft.models.llm import LLM
from memloft.models.tokens import TokenCounter
from memloft.runtime.embeddings import Embedding, Embeddings
from memloft.runtime.open_users import OpenUsers
from memloft.runtime.purging import Purging
from memloft.search.index.user_index import Index
from memloft.settings import Settings
from memloft.storage import aliases, state
from memloft.storage.encoding import from_micros, to_micros, utc_offset
from memloft.storage.filters import View
from memloft.storage.record import Transaction
from memloft.storage.store import Store
from memloft.types import Clock

# More than time zones differ. A clock that was further ahead must not date all that follows.
_LONGEST_SETBACK = timedelta(days=2)


class Services:
    """`features` are read through `runtime.feature`, which builds on this module."""

    def __init__(
        self,
        store: Store,
        embedders: Embedders,
        llm: LLM | None,
        settings: Settings,
        clock: Clock,
        features: Sequence[object],
        count_tokens: TokenCounter | None,
        before_store: BeforeStore | None,
    ) -> None:
        self.store = store
        self.llm = llm
        self.settings = settings
        self.clock = clock
        self.features = features
        self.count_tokens = count_tokens
        self.before_store = before_store
        self.users = OpenUsers(store, settings)
        self.embeddings = Embeddings(store, self.users, embedders)
        self.purging = Purging(store, self.users, settings.store.lock_timeout)

    def scope(self, user: str, space: str | None = None, shared: Iterable[str] = ()) -> "Scope":
        """For names that a caller gave, which are checked."""
        user = checks.name(user, "user")
        others = tuple(name for name in checks.names(shared, "shared") if name != user)
        return Scope(self, user, checks.optional_name(space, "space"), others)

    def close(self) -> None:
        telemetry.forget_queues(self.store.location)
        try:
            self.purging.purge_owed()
        finally:
            self.users.close()
            self.store.close()


@dataclass(frozen=True)
class Scope:
    """`removed` holds the texts that a context edit must not store, as they have been erased."""

    services: Services
    user: str
    space: str | None = None
    shared: tuple[str, ...] = ()
    removed: frozenset[str] = frozenset()

    @property
    def settings(self) -> Settings:
        return self.services.settings

    @property
    def llm(self) -> LLM | None:
        return self.services.llm

    @property
    def queues_llm_work(self) -> bool:
        return self.llm is not None and self.settings.queue.enabled

    @property
    def readable_users(self) -> tuple[str, ...]:
        return (self.user, *self.shared)

    def now(self) -> datetime:
        return checks.time(self.services.clock(), "The clock's time")

    def arrival(self, transaction: Transaction) -> datetime:
        """The time of what this write stores: now, or the last one's if the clock has gone back."""
        clock, last = Scope.now(self), from_micros(state.last_arrival(transaction))
        if timedelta() < last - clock <= _LONGEST_SETBACK:
            return from_micros(to_micros(last), utc_offset(clock))
        state.note_arrival(transaction, to_micros(clock))
        return self.now()

    def view(self) -> View:
        if self.space is None:
            return View(None, self.now())
        with self.read() as transaction:
            return View(self.space, self.now(), aliases.joined_to(transaction, self.space))

    def embed(self, texts: Sequence[str]) -> Vectors | None:
        """For vectors that are compared only with each other. Others need `embedding`."""
        return self.embedding()(texts)

    def embedding(self) -> Embedding:
        return self.services.embeddings.of(self.user)

    def index(self, user: str | None = None) -> Index:
        return self.services.users.open(user or self.user).index

    def read(self, user: str | None = None) -> AbstractContextManager[Transaction]:
        return self.services.users.open(user or self.user).record.read()

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """A write to the user's own record. Call no model inside it: other writers are waiting."""
        self.services.store.require_safe_disk()
        with self.services.users.open(self.user).record.write() as transaction:
            yield transaction
            if transaction.owes_purge:
                self.services.purging.owe(self.user)
        self.services.users.activity.note(self.user)
