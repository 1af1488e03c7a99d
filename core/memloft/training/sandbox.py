"""A real, empty store for one rollout, in which nothing depends on chance or the time."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from tempfile import TemporaryDirectory

import numpy as np

from memloft.loft import Loft
from memloft.memory import Memory
from memloft.models.embedder import Embedder, Vectors, embed
from memloft.models.tokens import estimate_tokens
from memloft.settings import Settings
from memloft.settings.groups import ContextSettings, QueueSettings, TimelineSettings
from memloft.storage.entries import ID_SHAPE

_START = datetime(2025, 1, 6, 9, tzinfo=UTC)


class RememberingEmbedder:
    """The rollouts of one episode embed the same texts again and again."""

    def __init__(self, embedder: Embedder) -> None:
        self.name = embedder.name
        self._one = lru_cache(maxsize=10_000)(lambda text: embed(embedder, [text])[0])

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._one(text) for text in texts])


class Sandbox:
    """A memory, and a clock that moves only when told to."""

    def __init__(self, folder: str, embedder: Embedder, *, replacement: bool) -> None:
        # An LLM that the environment happens to name must take no part.
        settings = Settings(
            queue=QueueSettings(enabled=False),
            context=ContextSettings(llm_summary=False),
            timeline=TimelineSettings(replacement=replacement, pair_model=False),
        )
        self.now = _START
        self.loft = Loft(
            folder,
            embedder=embedder,
            settings=settings,
            clock=lambda: self.now,
            count_tokens=_count,
        )
        self.memory: Memory = self.loft.memory("user")

    def let_time_pass(self) -> None:
        self.now += timedelta(minutes=1)


@contextmanager
def sandbox(embedder: Embedder, *, replacement: bool = True) -> Iterator[Sandbox]:
    with TemporaryDirectory(prefix="memloft-train-") as folder:
        box = Sandbox(folder, embedder, replacement=replacement)
        with box.loft:
            yield box


def _count(text: str) -> int:
    """Ids are random, and must not decide how much fits in a budget, or no run would repeat."""
    return estimate_tokens(re.sub(ID_SHAPE, "a2bc3de", text))
