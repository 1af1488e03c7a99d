"""What this process has captured lately."""

from collections import OrderedDict
from datetime import datetime
from typing import NamedTuple

from memloft import forks
from memloft.runtime.feature import Feature
from memloft.storage.turns import Turn

_MOST_TURNS = 20_000


class Captured(NamedTuple):
    digest: int | None
    at: datetime


class Lately(Feature):
    """The store keeps nothing of a deleted text, so only this can tell it from its correction."""

    tables = ()

    def __init__(self) -> None:
        self._lock = forks.Lock()
        self._turns: OrderedDict[tuple[str, int, int], Captured] = OrderedDict()

    def add(self, user: str, conversation: int, turn: Turn, at: datetime) -> None:
        with self._lock:
            self._turns[user, conversation, turn.number] = Captured(turn.digest, at)
            if len(self._turns) > _MOST_TURNS:
                self._turns.popitem(last=False)

    def get(self, user: str, conversation: int, turn: Turn) -> Captured | None:
        return self._turns.get((user, conversation, turn.number))

    def erase(self, user: str) -> None:
        with self._lock:
            self._turns = OrderedDict(item for item in self._turns.items() if item[0][0] != user)
