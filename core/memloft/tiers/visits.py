"""What searches have returned since the last consolidation."""

from collections import OrderedDict, deque
from collections.abc import Sequence

from memloft import forks

_SEARCHES_PER_USER = 200
_USERS = 1_000


class Visits:
    """Kept in the process, so that a read never waits for a write. A crash loses only heat."""

    def __init__(self) -> None:
        self._lock = forks.Lock()
        self._searches: OrderedDict[str, deque[Sequence[str]]] = OrderedDict()

    def add(self, user: str, entry_ids: Sequence[str]) -> None:
        with self._lock:
            self._searches.setdefault(user, deque(maxlen=_SEARCHES_PER_USER)).append(entry_ids)
            if len(self._searches) > _USERS:
                self._searches.popitem(last=False)

    def take(self, user: str) -> list[Sequence[str]]:
        with self._lock:
            return list(self._searches.pop(user, ()))
