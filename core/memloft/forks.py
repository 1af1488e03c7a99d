"""A forked child has none of its parent's other threads, so it renews what they may have held."""

import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

_renewals: WeakKeyDictionary[Any, Callable[[Any], None]] = WeakKeyDictionary()


def renew_in_child(owner: T, renew: Callable[[T], None]) -> None:
    """Calls `renew(owner)` in each child, for as long as the owner lives."""
    _renewals[owner] = renew


def around(
    *, before: Callable[[], None], in_parent: Callable[[], None], in_child: Callable[[], None]
) -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=before, after_in_parent=in_parent, after_in_child=in_child)


class Lock:
    """It is free in a child, whoever held it in the parent."""

    def __init__(self) -> None:
        self._renew()
        renew_in_child(self, Lock._renew)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *exception: object) -> None:
        # The forking thread may itself have held it.
        if self._lock.locked():
            self._lock.release()

    def _renew(self) -> None:
        self._lock = threading.Lock()


def _renew_all() -> None:
    for owner, renew in list(_renewals.items()):
        renew(owner)


around(before=lambda: None, in_parent=lambda: None, in_child=_renew_all)
