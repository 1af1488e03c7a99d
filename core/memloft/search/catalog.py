"""What an index knows about each row besides its text, in arrays indexed by the row's number."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeGuard

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing
from memloft.storage.analyses import Changes
from memloft.storage.encoding import to_micros
from memloft.storage.filters import Selection, View

_NEVER = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Restriction:
    """Which rows a search may return."""

    view: View
    selection: Selection
    as_of: datetime | None = None


class Catalog:
    """Number 0 is no row, so that "no neighbour" needs no special case."""

    def __init__(self) -> None:
        self._codes: dict[str | None, int] = {None: 0}
        self._speakers: set[str] = set()
        self.live, self.noise = Growing(np.bool_), Growing(np.bool_)
        self.kind, self.source, self.speaker, self.space = (Growing(np.int32) for _ in range(4))
        self.session, self.traits, self.length = (Growing(np.int32) for _ in range(3))
        self.at, self.expires, self.until = (Growing(np.int64) for _ in range(3))
        self.previous, self.next, self.parent = (Growing(np.int64) for _ in range(3))

    def code(self, name: str | None) -> int:
        """The number that stands for a kind, source, speaker or the like; -1 if no row has it."""
        return self._codes.get(name, -1)

    def speakers(self) -> set[str]:
        """The names under which people have spoken."""
        return set(self._speakers)

    def make_room(self, last_number: int) -> None:
        for column in vars(self).values():
            if isinstance(column, Growing):
                column.pad_to(last_number + 1)

    def put(self, changes: Changes) -> None:
        numbers = np.array(changes.number)
        self.live.values[numbers] = True
        self.kind.values[numbers] = self._encode(changes.kind)
        self.source.values[numbers] = self._encode(changes.source)
        self.speaker.values[numbers] = self._encode(changes.speaker)
        self.space.values[numbers] = self._encode(changes.space)
        self.session.values[numbers] = self._encode(changes.session)
        self.traits.values[numbers] = changes.traits
        self.length.values[numbers] = [
            len(each) // STORED_INTEGER.itemsize for each in changes.terms
        ]
        spoken = set(zip(changes.speaker, changes.source, strict=True))
        self._speakers.update(name for name, source in spoken if _is_person(name, source))
        self.at.values[numbers] = changes.at
        self.expires.values[numbers] = [_NEVER if t is None else t for t in changes.expires]
        self.until.values[numbers] = [_NEVER if t is None else t for t in changes.until]
        self.noise.values[numbers] = changes.noise
        self.parent.values[numbers] = [number or 0 for number in changes.parent]
        previous = np.array([number or 0 for number in changes.previous])
        self.previous.values[numbers] = previous
        latest = self.until.values[numbers] == _NEVER
        self.next.values[previous[latest]] = numbers[latest]
        self.next.values[0] = 0

    def visible(self, restriction: Restriction) -> NDArray[np.bool_]:
        """The rows that hold in this space and at this time, before any filter."""
        view = restriction.view
        visible = (
            self.live.values & ~self.noise.values & (self.expires.values > to_micros(view.now))
        )
        if view.space is not None:
            visible &= (self.space.values == 0) | (self.space.values == self.code(view.space))
        if restriction.as_of is None:
            visible &= self.until.values == _NEVER
        else:
            as_of = to_micros(restriction.as_of)
            visible &= (self.at.values <= as_of) & (as_of < self.until.values)
        return np.asarray(visible)

    def _encode(self, names: Sequence[str | None]) -> list[int]:
        return [self._codes.setdefault(name, len(self._codes)) for name in names]


def _is_person(name: str | None, source: str) -> TypeGuard[str]:
    """Tools and agents have names too, such as "search", which queries use as plain words."""
    return bool(name and (source == "user" or (source == "assistant" and name.istitle())))
