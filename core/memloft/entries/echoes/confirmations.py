"""A model that has deleted something tends to confirm it: "I've forgotten that you take it"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from memloft.entries import removal
from memloft.entries.echoes import search
from memloft.entries.echoes.sources import Source
from memloft.forks import Lock
from memloft.runtime.feature import Feature
from memloft.runtime.scope import Scope
from memloft.storage import entries, state
from memloft.storage.entries import Row
from memloft.types import Entry

_WATCHED_FOR = timedelta(minutes=5)


@dataclass
class _Watch:
    """`through` is the record's last number when it was last looked at."""

    scope: Scope
    sources: list[Source]
    ends: datetime
    through: int
    has_replied: bool = False
    turn_is_over: bool = False

    def replies_of_the_turn(self, rows: Sequence[Row]) -> set[int]:
        """Takes in what is new. The turn ends when the user answers a reply."""
        found = set()
        for row in (row for row in rows if row.entry.kind == "message"):
            self.turn_is_over |= self.has_replied and row.entry.source == "user"
            if row.entry.source == "assistant" and not self.turn_is_over:
                self.has_replied = True
                found.add(row.number)
        return found


class Confirmations(Feature):
    """Holds what the delete tool removed for a few minutes, in this process and in no file."""

    tables = ()

    def __init__(self) -> None:
        self._lock = Lock()
        self._watches: list[_Watch] = []

    def watch(self, scope: Scope, sources: list[Source]) -> None:
        with scope.read() as transaction:
            through = state.read(transaction).last_number
        with self._lock:
            self._watches.append(_Watch(scope, sources, scope.now() + _WATCHED_FOR, through))

    def cut(self, scope: Scope, stored: list[Entry] | None = None) -> list[Entry]:
        """Cuts the echoes out of what has been stored since. Returns what is left of `stored`."""
        left, now = {entry.id: entry for entry in stored or []}, scope.now()
        with self._lock:
            self._watches = [each for each in self._watches if now < each.ends]
            watches = [each for each in self._watches if each.scope.user == scope.user]
        for watch in watches:
            with scope.read() as transaction:
                new = entries.stored_after(transaction, watch.through)
            confirming = watch.replies_of_the_turn(new)
            if phrases := search.in_what_followed(watch.scope, watch.sources, new, confirming):
                with scope.write() as transaction:
                    done = removal.remove(scope, transaction, [], phrases=phrases)
                shorter = {cut.entry.id: cut.entry for cut in done.cuts}
                left = {key: shorter.get(key, e) for key, e in left.items() if key not in done.ids}
            watch.through = max([watch.through, *(row.number for row in new)])
        return list(left.values())

    def expire(self, scope: Scope) -> None:
        # A server compacts after each write of another process, such as a client's hook.
        self.cut(scope)

    def erase(self, user: str) -> None:
        with self._lock:
            self._watches = [each for each in self._watches if each.scope.user != user]
