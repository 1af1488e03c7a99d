"""A store of many users' memories."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Self

from memloft import checks
from memloft.admin import backup as copies
from memloft.admin.reindex import reindex
from memloft.admin.tokens import Tokens
from memloft.background.worker import Worker
from memloft.entries import delete
from memloft.entries.spool import drain
from memloft.errors import UsageError
from memloft.memory import Memory
from memloft.models.choice import Embedders
from memloft.models.embedder import Embedder
from memloft.models.llm import LLM
from memloft.models.openai_llm import llm_from_environment
from memloft.runtime.scope import Scope
from memloft.runtime.services import Services
from memloft.settings import Settings
from memloft.storage.copying import CopyReport
from memloft.storage.location import Location, open_store
from memloft.threads import in_thread
from memloft.types import Clock, Progress


class Loft:
    """A store of memories, which any number of threads and processes may use at once.

    Args:
        location: A folder or a `postgresql://` URL. By default `MEMLOFT_STORE`, or else the
            user's data folder.
        llm: Optional. By default the endpoint that `MEMLOFT_LLM_URL` names, if any.
        embedder: By default a small local model, loaded on first use.
        clock: Gives the time. By default the system's, in its own time zone.
    """

    def __init__(
        self,
        location: Location | None = None,
        *,
        llm: LLM | None = None,
        embedder: Embedder | None = None,
        settings: Settings | None = None,
        clock: Clock | None = None,
    ) -> None:
        _require(llm, "llm", "complete")
        _require(embedder, "embedder", "name", "embed")
        _require(clock, "clock", "__call__")
        if not isinstance(settings, Settings | None):
            raise UsageError(f"settings must be a Settings, not {type(settings).__name__}.")
        settings = settings or Settings()
        self._services = Services(
            store=open_store(location, settings.store),
            embedders=Embedders(embedder or settings.search.embedder),
            llm=llm_from_environment() if llm is None else llm,
            settings=settings,
            clock=clock or (lambda: datetime.now().astimezone()),
            drain=drain,
        )
        self._worker = Worker(self._services)

    @property
    def location(self) -> str:
        """The folder, or the URL without its password."""
        return self._services.store.location

    @property
    def local_folder(self) -> Path:
        """Where this machine keeps the store's files. For PostgreSQL: indexes and hooks' state."""
        return self._services.store.local.folder

    @property
    def embedder(self) -> Embedder:
        """The one that it was given, or else the store's own."""
        return self._services.embedders.for_vectors_of(self._services.store.embedder())

    @property
    def llm(self) -> LLM | None:
        return self._services.llm

    @property
    def settings(self) -> Settings:
        return self._services.settings

    @property
    def tokens(self) -> Tokens:
        """The bearer tokens that open this store over HTTP."""
        return Tokens(self._services.store.tokens, self._services.clock)

    def memory(self, user: str, *, space: str | None = None, shared: Iterable[str] = ()) -> Memory:
        """One user's memory. Nothing in it can be reached through another user's.

        Args:
            space: A project or an agent. It sees its own entries and those with no space.
                Without one, the memory sees all of the user's entries.
            shared: Other users, such as a handbook, searched read-only in the same ranking.
        """
        return Memory(scope_of(self, user, space, shared), self._worker)

    def users(self) -> list[str]:
        """The users that something has been stored for."""
        return sorted(self._services.store.users())

    def erase(self, user: str) -> None:
        """Removes everything about a user, their tokens included, from the files too."""
        self.tokens.revoke_all(user)
        delete.erase(Scope(self._services, checks.name(user, "user")))

    def compact(self) -> None:
        """Removes the bytes of deleted and expired entries from every file."""
        for user in self._services.store.users():
            delete.compact(Scope(self._services, user))
        self._services.purge_indexes()

    def backup(self, folder: Location, *, progress: Progress | None = None) -> CopyReport:
        """Copies the store to a new folder, which opens as a store. Writers may go on meanwhile.

        Each user is copied as they were at one moment. The folder appears whole or not at all.

        Args:
            progress: Called with the users done and the users in all.
        """
        return copies.backup(self._services, folder, progress)

    def migrate(self, target: Location, *, progress: Progress | None = None) -> CopyReport:
        """Copies the store to an empty folder or database, and verifies every table.

        If it is stopped, or raises because this store was written meanwhile, the next call
        copies what is missing. This store is left as it is.

        Args:
            progress: Called with the users done and the users in all.
        """
        return copies.migrate(self._services, target, progress)

    def reindex(
        self, embedder: Embedder | str | None = None, *, progress: Progress | None = None
    ) -> int:
        """Switches every user to another embedder, and returns how many entries it embedded.

        The store stays in use meanwhile. If it is stopped, the next call goes on where it was.

        Args:
            embedder: "english", "multilingual" or your own. By default this Loft's.
        """
        chosen = self._services.embedders.find(embedder or self.embedder)
        _require(chosen, "embedder", "name", "embed")
        return reindex(self._services, chosen, progress)

    def ping(self) -> None:
        """Raises `StoreError` unless the store can be used now. It reads nobody's memory."""
        self._services.store.ping()

    def check(self) -> list[str]:
        """Describes any damage to the store's files."""
        return self._services.store.check()

    def load_pair_model(self) -> None:
        """Loads the model that `consolidate` needs, downloading it if need be."""
        self._services.pair_model.load()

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
        try:
            while self._services.deleted_from:
                self._services.purge(self._services.deleted_from.pop())
        finally:
            self._services.close()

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


def scope_of(loft: Loft, user: str, space: str | None = None, shared: Iterable[str] = ()) -> Scope:
    """For the parts of the core that run operations on a `Loft`, such as imports."""
    user = checks.name(user, "user")
    others = tuple(name for name in checks.names(shared, "shared") if name != user)
    return Scope(loft._services, user, checks.optional_name(space, "space"), others)


def _require(value: object, what: str, *attributes: str) -> None:
    if value is not None and (missing := [a for a in attributes if not hasattr(value, a)]):
        raise UsageError(f"{what} needs `{missing[0]}`, which {type(value).__name__} lacks.")
