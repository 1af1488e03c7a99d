"""Whose memory an operation works on."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime

from memloft import checks
from memloft.models.embedder import Vectors
from memloft.models.llm import LLM
from memloft.runtime.services import Embedding, Services
from memloft.settings import Settings
from memloft.storage.filters import View
from memloft.storage.record import Transaction


@dataclass(frozen=True)
class Scope:
    services: Services
    user: str
    space: str | None = None
    shared: tuple[str, ...] = ()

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

    def view(self) -> View:
        return View(self.space, self.now())

    def embed(self, texts: Sequence[str]) -> Vectors | None:
        """For vectors that are compared only with each other. Others need `embedding`."""
        return self.embedding()(texts)

    def embedding(self) -> Embedding:
        return self.services.embedding(self.user)

    def read(self, user: str | None = None) -> AbstractContextManager[Transaction]:
        return self.services.shelf(user or self.user).record.read()

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """A write to the user's own record. Call no model inside it: other writers are waiting."""
        self.services.drain(self.services, self.user)
        with self.services.shelf(self.user).record.write() as transaction:
            yield transaction
        self.services.activity.note(self.user)
