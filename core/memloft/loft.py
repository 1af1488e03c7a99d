"""A store of many users' memories."""

import os
from collections.abc import Iterable
from datetime import datetime
from typing import Self

from memloft import checks
from memloft.errors import UsageError
from memloft.memory import Memory
from memloft.models.choice import Embedders
from memloft.models.embedder import Embedder
from memloft.models.llm import LLM
from memloft.models.openai_llm import llm_from_environment
from memloft.operations import delete
from memloft.operations.reindex import reindex
from memloft.operations.scope import Scope
from memloft.operations.services import Services
from memloft.operations.spool import drain
from memloft.operations.tokens import Tokens
from memloft.operations.worker import Worker
from memloft.settings import Settings
from memloft.storage.location import open_store
from memloft.threads import in_thread
from memloft.types import Clock, Progress


class Loft:
    """A store of memories, which any number of threads and processes may use at once.

    Args:
        location: A folder. By default `MEMLOFT_STORE`, or else the user's data folder.
        llm: Optional. By default the endpoint that `MEMLOFT_LLM_URL` names, if any.
        embedder: By default a small local model, loaded on first use.
        clock: Gives the time. By default the system's, in its own time zone.
    """

    def __init__(
        self,
        location: str | os.PathLike[str] | None = None,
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
        )
        self._worker = Worker(self._services)
        self._services.start_worker = self._worker.start
        self._services.on_activity = self._worker.notice
        self._services.before_write = lambda user: drain(Scope(self._services, user))

    @property
    def location(self) -> str:
        return self._services.store.location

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
        user = checks.name(user, "user")
        others = tuple(name for name in checks.names(shared, "shared") if name != user)
        return Memory(Scope(self._services, user, checks.optional_name(space, "space"), others))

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

    def check(self) -> list[str]:
        """Describes any damage to the store's files."""
        return self._services.store.check()

    def load_pair_model(self) -> None:
        """Loads the model that `consolidate` needs, downloading it if need be."""
        self._services.pair_model.load()

    def start(self) -> None:
        """Starts consolidating and compacting in the background, until `close`."""
        self._worker.start()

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
    aclose = in_thread(close)


def _require(value: object, what: str, *attributes: str) -> None:
    if value is not None and (missing := [a for a in attributes if not hasattr(value, a)]):
        raise UsageError(f"{what} needs `{missing[0]}`, which {type(value).__name__} lacks.")
