"""The links as one search sees them, read as they are needed."""

from collections.abc import Iterable
from datetime import datetime

from memloft.replacement.sql import links
from memloft.replacement.sql.links import Link
from memloft.storage.record import Transaction

# Past this, the rest of a chain is read at once, and its middle is not shown.
_SHORT_CHAIN = 4


class Timeline:
    def __init__(
        self,
        transaction: Transaction,
        now: datetime,
        as_of: datetime | None,
        numbers: Iterable[int],
    ) -> None:
        self._transaction = transaction
        self._times = (now, as_of)
        self._onward: dict[int, list[Link]] = {}
        self._ends: dict[int, int] = {}
        self._read(numbers)

    def onward(self, number: int) -> list[Link]:
        if number not in self._onward:
            self._read([number])
        return self._onward[number]

    def successor(self, number: int) -> Link | None:
        return next((link for link in self.onward(number) if link.relation == "replaces"), None)

    def perhaps(self, number: int) -> Link | None:
        """The latest link that may outdate a statement which is still current."""
        doubts = [link for link in self.onward(number) if link.relation == "perhaps"]
        return doubts[-1] if doubts and not self.successor(number) else None

    def is_outdated(self, number: int) -> bool:
        """Surely, or perhaps."""
        return self._next(number) is not None

    def outdating(self, number: int) -> list[int]:
        """What to show before a statement, oldest first. Of a long chain, that is only the end."""
        later: int | None = number
        for _ in range(_SHORT_CHAIN):
            later = later and self._next(later)
        if later:
            return [self._end(later)]
        if successor := self.successor(number):
            return [successor.later]
        return [link.later for link in self.onward(number) if link.relation == "perhaps"]

    def _next(self, number: int) -> int | None:
        link = self.successor(number) or self.perhaps(number)
        return link and link.later

    def _end(self, number: int) -> int:
        path = {number: None}
        while number not in self._ends and (later := self._next(number)) and later not in path:
            if later not in self._onward:
                self._read(links.reachable(self._transaction, later))
            path[number := later] = None
        self._ends |= dict.fromkeys(path, self._ends.get(number, number))
        return self._ends[number]

    def _read(self, numbers: Iterable[int]) -> None:
        missing = [number for number in numbers if number not in self._onward]
        self._onward |= {number: [] for number in missing}
        for link in links.onward(self._transaction, missing, *self._times):
            self._onward[link.earlier].append(link)
