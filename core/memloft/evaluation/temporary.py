"""The store in which a measurement runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from tempfile import TemporaryDirectory

from memloft.loft import Loft
from memloft.models.embedder import Embedder, embed
from memloft.models.llm import LLM
from memloft.settings import Settings
from memloft.settings.groups import QueueSettings


@contextmanager
def temporary_loft(
    settings: Settings | None,
    embedder: Embedder | None,
    *,
    llm: LLM | None = None,
    clock: Callable[[], datetime] | None = None,
) -> Iterator[Loft]:
    """Raises `ModelError` if the embedder is out of reach, as keywords alone would mislead."""
    settings = settings or Settings()
    if llm is None:
        # An LLM that the environment happens to name must not run up a bill.
        settings = settings.model_copy(update={"queue": QueueSettings(enabled=False)})
    with (
        TemporaryDirectory(prefix="memloft-eval-") as folder,
        Loft(folder, settings=settings, embedder=embedder, llm=llm, clock=clock) as loft,
    ):
        if settings.search.vectors:
            embed(loft.embedder, ["Is the embedder within reach?"])
        yield loft
