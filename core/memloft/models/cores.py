"""Spreads NumPy's work over the cores by batch.

BLAS's own threads spin while they wait for each other. With a core busy elsewhere, that makes a
small model many times slower than one thread would be.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from math import ceil
from typing import Any, TypeVar

from memloft import forks

T = TypeVar("T")
R = TypeVar("R")

_lock = forks.Lock()
# BLAS has one setting for the process, so the last to leave restores what the first found.
_limits: list[Any] = []


def in_batches(run: Callable[[Sequence[T]], R], items: Sequence[T], most: int) -> list[R]:
    """The result for each batch of at most `most` items, in order."""
    cores = os.cpu_count() or 1
    # Equal batches, as many for each core, so that none waits for another at the end.
    rounds = max(ceil(len(items) / (most * cores)), 1)
    size = max(ceil(len(items) / (rounds * cores)), 1)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    with one_blas_thread():
        if len(batches) <= 1:
            return list(map(run, batches))
        with ThreadPoolExecutor(cores) as pool:
            return list(pool.map(run, batches))


@contextmanager
def one_blas_thread() -> Iterator[None]:
    with _lock:
        _limits.append(_libraries().limit(limits=1))
    try:
        yield
    finally:
        with _lock:
            _limits.pop().restore_original_limits()


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
