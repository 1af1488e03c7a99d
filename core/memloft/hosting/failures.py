"""An agent answers even when its memory fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger("memloft")


@contextmanager
def surviving(what: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        # The user's own embedder or LLM can raise anything.
        logger.exception("Memloft could not %s. The agent goes on without it.", what)
