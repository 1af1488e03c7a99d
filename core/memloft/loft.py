"""A store of many users' memories."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Self

from memloft import checks, own_functions
from memloft.admin import backup as copies
from memloft.admin import erasing
from memloft.admin.reindex import reindex
from memloft.admin.tokens import Tokens
from memloft.background.worker import Worker
from memloft.entries import delete
from memloft.errors import UsageError
from memloft.features import FEATURES
from memloft.memory import Memory
from memloft.messages import BeforeStore
from memloft.models.choice import Embedders
from memloft.models.embedder import Embedder
from memloft.models.llm import LLM
from memloft.models.openai_llm import llm_from_environment
from memloft.models.tokens import TokenCounter
from memloft.replacement.feature import Replacement
from memloft.runtime.operations import operations
from memloft.runtime.scope import Scope, Services
from memloft.search.lancedb import extra as lancedb_extra
from memloft.settings import Settings
from memloft.storage.copying import CopyReport
from memloft.storage.location import Location, open_store
from memloft.threads import in_thread
from memloft.types import Clock, Progress


@operations("loft", "services")
class Loft:
    """A store of memories, which any number of threads and processes may use at once.

    Args:
        location: A folder or a `postgresql://` URL. By default `MEMLOFT_STORE`, or else the
            user's data folder.
        llm: Optional. By default the endpoint that `MEMLOFT_LLM_URL` names, if any.
        embedder: By default a small local model, loaded on first use.
        settings: What differs from the defaults, as a `Settings`.
        clock: Gives the time. By default the system's, in its own time zone.
        count_tokens: Your model's count of the tokens in a text, for every budget. By default
            the function that `MEMLOFT_COUNT_TOKENS` names, or else an estimate.
        before_store: Is given each message and its user, and returns the text to store, or None
            to drop it. By default the function that `MEMLOFT_BEFORE_STORE` names, if any.
    """

    def __init__(
        self,
        location: Location | None = None,
        *,
        llm: LLM | None = None,
        embedder: Embedder | None = None,
        settings: Settings | None = None,
        clock: Clock | None = None,
        count_tokens: TokenCounter | None = None,
        before_store: BeforeStore | None = None,
    ) -> None:
        _require(llm, "llm", "complete")
        _require(embedder, "embedder", "name", "embed")
        _require(clock, "clock", "__call__")
        if not isinstance(settings, Settings | None):
            raise UsageError(f"settings must be a Settings, not {type(settings).__name__}.")
        settings = settings or Settings()
        count_tokens = own_functions.token_counter(count_tokens)
        before_store = own_functions.before_store(before_store)
        lancedb_extra.require_for(settings.search.index)
        # For the rest of the core, such as imports. It is no part of the public API.
        self.services = Services(
            store=open_store(location, settings.store),
            embedders=Embedders(embedder or settings.search.embedder),
            llm=llm_from_environment() if llm is None else llm,
            settings=settings,
            clock=clock or (lambda: datetime.now().astimezone()),
            features=[feature() for feature in FEATURES],
            count_tokens=count_tokens,
            before_store=before_store,
        )
        self._worker = Worker(self.services)

    @property
    def location(self) -> str:
        """The folder, or the URL without its password."""
        return self.services.store.location

    @property
    def local_folder(self) -> Path:
        """Where this machine keeps the store's files. For PostgreSQL: indexes and hooks' state."""
        return self.services.store.local.folder

    @property
    def embedder(self) -> Embedder:
        """The one that it was given, or else the store's own."""
        return self.services.embeddings.embedders.for_vectors_of(self.services.store.embedder())

    @property
    def llm(self) -> LLM | None:
        return self.services.llm

    @property
    def settings(self) -> Settings:
        return self.services.settings

    @property
    def tokens(self) -> Tokens:
        """The bearer tokens that open this store over HTTP."""
        return Tokens(self.services.store.tokens, self.services.clock)

    def memory(self, user: str, *, space: str | None = None, shared: Iterable[str] = ()) -> Memory:
        """One user's memory. Nothing in it can be reached through another user's.

        Args:
            space: A project or an agent. It sees its own entries and those with no space.
                Without one, the memory sees all of the user's entries.
            shared: Other users, such as a handbook, searched read-only in the same ranking.
        """
        return Memory(self.services.scope(user, space, shared), self._worker)

    def users(self) -> list[str]:
        """The users that something has been stored for."""
        return sorted(self.services.store.users())

    def erase(self, user: str) -> None:
        """Removes everything about a user, their tokens included, from the files too."""
        erasing.erase(self.services, user)

    def compact(self) -> None:
        """Removes the bytes of deleted and expired entries from every file."""
        for user in self.services.store.users():
            delete.compact(Scope(self.services, user))
        self.services.purging.purge_local_files()

    def backup(self, folder: Location, *, progress: Progress | None = None) -> CopyReport:
        """Copies the store to a new folder, which opens as a store. Writers may go on meanwhile.

        Each user is copied as they were at one moment. The folder appears whole or not at all.

        Args:
            folder: A new or empty folder.
            progress: Called with the users done and the users in all.
        """
        return copies.backup(self.services, folder, progress)

    def migrate(self, target: Location, *, progress: Progress | None = None) -> CopyReport:
        """Copies the store to an empty folder or database, and verifies every table.

        If it is stopped, or raises because this store was written meanwhile, the next call
        copies what is missing. This store is left as it is.

        Args:
            target: A folder, or a `postgresql://` URL.
            progress: Called with the users done and the users in all.
        """
        return copies.migrate(self.services, target, progress)

    def reindex(
        self, embedder: Embedder | str | None = None, *, progress: Progress | None = None
    ) -> int:
        """Switches every user to another embedder, and returns how many entries it embedded.

        The store stays in use meanwhile. If it is stopped, the next call goes on where it was.

        Args:
            embedder: "english", "multilingual" or your own. By default this Loft's.
        """
        chosen = self.services.embeddings.embedders.find(embedder or self.embedder)
        _require(chosen, "embedder", "name", "embed")
        return reindex(self.services, chosen, progress)

    def ping(self) -> None:
        """Raises `StoreError` unless the store can be used now. It reads nobody's memory."""
        self.services.store.ping()

    def check(self) -> list[str]:
        """Describes any damage to the store's files."""
        return self.services.store.check()

    def load_pair_model(self) -> None:
        """Loads the model that `consolidate` needs, downloading it if need be."""
        Replacement.of(self.services).pair_model.load()

    def start(self, *, watch: Iterable[str] = ()) -> None:
        """Starts consolidating and compacting in the background, until `close`.

        Args:
            watch: Users to tend from now on, even if only other processes write to them.
                Others are tended once this Loft has used their memory.
        """
        self._worker.start(checks.names(watch, "watch"))

    def close(self) -> None:
        """Stops background work, and removes from the files what this Loft has deleted."""
        self._worker.stop()
        self.services.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    ausers = in_thread(users)
    aerase = in_thread(erase)
    acompact = in_thread(compact)
    areindex = in_thread(reindex)
    abackup = in_thread(backup)
    amigrate = in_thread(migrate)
    aclose = in_thread(close)


def _require(value: object, what: str, *attributes: str) -> None:
    if value is not None and (missing := [a for a in attributes if not hasattr(value, a)]):
        raise UsageError(f"{what} needs `{missing[0]}`, which {type(value).__name__} lacks.")
