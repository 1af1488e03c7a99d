"""The work that writes leave for later."""

from memloft.operations.backfill import fill_vectors
from memloft.operations.scope import Scope
from memloft.types import Progress


def consolidate(scope: Scope, progress: Progress | None = None) -> None:
    fill_vectors(scope, progress=progress)
