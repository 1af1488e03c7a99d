"""What an index knows about each row besides its text, in arrays indexed by the row's number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, TypeGuard

import numpy as np
from numpy.typing import NDArray

from memloft.search.analysis import STORED_INTEGER
from memloft.search.arrays import Growing
from memloft.search.snapshot import Snapshot
from memloft.storage.analyses import Changes
from memloft.storage.encoding import to_micros
from memloft.storage.filters import Selection, View

_NEVER = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Restriction:
    """Which rows a search may return.

    Attributes:
        hidden: The ids of entries to search without, as if they had not been stored.
    """

    view: View
    selection: Selection
    as_of: datetime | None = None
    hidden: tuple[str, ...] = ()


class Visible(NamedTuple):
    """The rows that hold in a space and at a time; how many they are, and their keywords."""

    mask: NDArray[np.bool_]
    rows: int
    terms: int


class _Seen(NamedTuple):
    """An answer of `visible`, which holds from `now` until the next expiry."""

    asked: tuple[tuple[str, ...], datetime | None]
    now: int
    next_expiry: int
    visible: Visible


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
        # Sorted. Each has a message's number in its high half, and that of a fact in the low.
        self._drawn: NDArray[np.int64] = np.zeros(0, np.int64)
        self._seen: _Seen | None = None
        self.make_room(0)

    def code(self, name: str | None) -> int:
        """The number that stands for a kind, source, speaker or the like; -1 if no row has it."""
        return self._codes.get(name, -1)

    def in_spaces(self, spaces: Iterable[str]) -> NDArray[np.bool_]:
        return np.isin(self.space.values, [self.code(space) for space in spaces])

    def speakers(self) -> set[str]:
        """The names under which people have spoken."""
        return set(self._speakers)

    def make_room(self, last_number: int) -> None:
        """Call it before any change."""
        self._seen = None
        for column in self._columns().values():
            column.pad_to(last_number + 1)

    def remove(self, numbers: Sequence[int]) -> None:
        self.live.values[numbers] = False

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
        if len(facts := numbers[self.parent.values[numbers] > 0]):
            pairs = np.sort(self.parent.values[facts] << 32 | facts)
            self._drawn = np.insert(self._drawn, self._drawn.searchsorted(pairs), pairs)

    def drawn_from(self, numbers: NDArray[np.int64]) -> NDArray[np.int64]:
        """Every row that has been drawn from these, some perhaps twice."""
        starts, ends = (self._drawn.searchsorted(each << 32) for each in (numbers, numbers + 1))
        counts = ends - starts
        places = np.repeat(ends - np.cumsum(counts), counts) + np.arange(counts.sum())
        return np.asarray(self._drawn[places] & 0xFFFFFFFF)

    def visible(self, restriction: Restriction) -> Visible:
        """Before any filter. The mask is shared, so it must not be changed."""
        asked, now = (restriction.view.spaces, restriction.as_of), to_micros(restriction.view.now)
        seen = self._seen
        if not (seen and seen.asked == asked and seen.now <= now < seen.next_expiry):
            mask, expires = self._visible(restriction), self.expires.values
            visible = Visible(
                mask, int(np.count_nonzero(mask)), int((self.length.values * mask).sum())
            )
            next_expiry = int(expires[mask & (expires != _NEVER)].min(initial=_NEVER))
            seen = self._seen = _Seen(asked, now, next_expiry, visible)
        return seen.visible

    def narrowed(self, mask: NDArray[np.bool_], selection: Selection) -> NDArray[np.bool_]:
        """Applies every filter but tags and metadata, which only the record knows."""
        if selection.kinds:
            mask = mask & np.any(
                [self.kind.values == self.code(k) for k in selection.kinds], axis=0
            )
        if selection.session is not None:
            mask = mask & (self.session.values == self.code(selection.session))
        if selection.source:
            mask = mask & (self.source.values == self.code(selection.source))
        if selection.since:
            mask = mask & (self.at.values >= to_micros(selection.since))
        if selection.until:
            mask = mask & (self.at.values <= to_micros(selection.until))
        return mask

    def save(self, snapshot: Snapshot) -> None:
        snapshot.arrays.update(self._columns(), drawn=Growing.of(self._drawn))
        snapshot.facts.update(names=list(self._codes), speakers=sorted(self._speakers))

    def restore(self, snapshot: Snapshot) -> None:
        vars(self).update({name: snapshot.arrays[name] for name in self._columns()})
        self._drawn = snapshot.arrays["drawn"].values
        self._codes = {name: code for code, name in enumerate(snapshot.facts["names"])}
        self._speakers = set(snapshot.facts["speakers"])

    def _columns(self) -> dict[str, Growing]:
        return {name: each for name, each in vars(self).items() if isinstance(each, Growing)}

    def _visible(self, restriction: Restriction) -> NDArray[np.bool_]:
        view = restriction.view
        visible = (
            self.live.values & ~self.noise.values & (self.expires.values > to_micros(view.now))
        )
        if view.space is not None:
            visible &= (self.space.values == 0) | self.in_spaces(view.spaces)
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
