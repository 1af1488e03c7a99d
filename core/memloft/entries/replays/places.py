"""Recognising a message that has no id: by its time, its place in a history, or as a retry."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from datetime import timedelta

from memloft.entries.replays.held import RETRY, SITTING, Held, could_be
from memloft.storage.turns import Turn

_EXCHANGE = 2
_LONGER_THAN_ANY_EXCHANGE = 5
_DAY = timedelta(days=1) // timedelta(microseconds=1)


def by_time(held: Held, incoming: Sequence[Turn], known: Mapping[int, Turn]) -> dict[int, Turn]:
    """`known`, and the messages that state the time of a stored turn which they could be."""
    matches, taken = dict(known), set(known.values())
    for index, turn in enumerate(incoming):
        time = turn.stated_at
        if index in matches or time is None:
            continue
        # Some hosts give a whole conversation one time. What follows a new message is new.
        if index and index - 1 not in matches and incoming[index - 1].stated_at == time:
            continue
        found = (e for e in held.by_digest[turn.digest] if e.stated_at == time and e not in taken)
        twin = next((each for each in found if _fits(turn, each)), None) or _deleted_at(held, turn)
        if twin and twin not in taken:
            matches[index] = twin
            taken.add(twin)
    return matches


def _deleted_at(held: Held, turn: Turn) -> Turn | None:
    """A time tells a deleted turn only if it is more than a date, and that turn's alone."""
    if not (held.by_digest[None] and (turn.stated_at or 0) % _DAY):
        return None
    own = [each for each in held.by_time[turn.stated_at] if each.role == turn.role]
    return own[0] if len(own) == 1 and _fits(turn, own[0]) else None


def by_place(
    held: Held, incoming: Sequence[Turn], known: Mapping[int, Turn], resent: int
) -> dict[int, Turn]:
    """`known`, and the messages that stand where stored turns do in a history that is sent again.

    Args:
        resent: So many of the first messages are known to be part of such a history.
    """
    return _Alignment(held, incoming, known, resent).matches()


class _Alignment:
    """A run is the stored turns, in their order, of consecutive incoming messages."""

    def __init__(
        self, held: Held, incoming: Sequence[Turn], known: Mapping[int, Turn], resent: int
    ) -> None:
        self._held, self._incoming, self._known, self._resent = held, incoming, known, resent
        self._matches: dict[int, Turn] = {}
        self._cursor = -1

    def matches(self) -> dict[int, Turn]:
        index = 0 if self._known else self._take(0, self._overlap())
        while index < len(self._incoming):
            run = [self._known[index]] if index in self._known else self._run(index)
            run = [*(before := self._before(index, run)), *run]
            start = index - len(before)
            counts = run and (index in self._known or self._is_resent(start, run))
            index = self._take(start, run) if counts else index + 1
        if not self._matches:
            self._take(0, self._forgotten())
        return self._matches

    def _take(self, start: int, run: Sequence[Turn]) -> int:
        self._matches.update(enumerate(run, start))
        self._cursor = run[-1].position if run else self._cursor
        return start + len(run)

    def _overlap(self) -> list[Turn]:
        """The end of the conversation, if the call is its retry or begins with it and goes on."""
        held, count = self._held, len(self._incoming)
        starts = range(max(0, held.end + 1 - count), held.end + 1)
        runs = (self._unbroken(0, start) for start in starts)
        run = next((each for each in runs if each and each[-1].position == held.end), [])
        if not (worded := _worded(run)):
            return []
        if len(run) == count:
            return run if _is_history(run) or held.came_within(RETRY, worded[0]) else []
        # An earlier conversation may begin as the latest ends, and be the one that is sent again.
        if len(self._run(0)) > len(run) + _EXCHANGE or len(self._unbroken(0, 0)) > len(run):
            return []
        return run if len(run) > 1 or held.end == 0 or held.came_within(SITTING, run[0]) else []

    def _forgotten(self) -> list[Turn]:
        """A history that covers all the deleted turns with which its session begins."""
        run = self._unbroken(0, 0)
        if not (run and self._held.named) or _worded(run):
            return []
        if len(run) <= self._resent:
            return run
        if len(run) > self._held.end:
            return run if _is_history(self._incoming) else []
        following = self._held.at.get(len(run))
        is_whole = following is None or following.number not in self._held.deleted
        return run if is_whole and len(run) == len(self._incoming) and _is_history(run) else []

    def _is_resent(self, start: int, run: Sequence[Turn]) -> bool:
        held, rest, worded = self._held, self._incoming[start + len(run) :], _worded(run)
        ends = run[-1].position == held.end
        if start < self._resent or _is_history(worded):
            return True
        if self._matches and (ends or run[0].position == self._cursor + 1):
            return True
        opens = start == 0 == run[0].position
        if _is_history(run) and (ends or opens or not rest):
            return True
        # One exchange, and another after it: an edit of the second, or a host's own summary first.
        if len(run) < _EXCHANGE or not any(turn.role == "user" for turn in rest):
            return False
        if opens and any(turn.number in held.deleted for turn in run):
            return True
        return (start == 0 or ends) and held.came_within(SITTING, worded[-1])

    def _run(self, start: int) -> list[Turn]:
        """It has gaps where a context edit has removed messages."""
        run: list[Turn] = []
        position = self._cursor
        for index in range(start, len(self._incoming)):
            if index in self._known:
                break
            # A deleted turn could be any message, so it counts only beside its own neighbour.
            beside = self._at(index, position + 1) if run or self._matches else None
            if (found := beside or self._first_after(index, position)) is None:
                break
            run.append(found)
            position = found.position
        for offset in reversed(range(len(run) - 1)):
            closer = self._at(start + offset, run[offset + 1].position - 1)
            if closer and closer.digest is not None:
                run[offset] = closer
        return run

    def _before(self, index: int, run: Sequence[Turn]) -> list[Turn]:
        """The turns just before a run, as far as they fit the unmatched messages just before."""
        found: list[Turn] = []
        position = run[0].position if run else 0
        while (index := index - 1) >= 0 and index not in self._matches:
            position -= 1
            if position <= self._cursor or (turn := self._at(index, position)) is None:
                break
            found.append(turn)
        return found[::-1]

    def _unbroken(self, index: int, position: int) -> list[Turn]:
        run: list[Turn] = []
        while index + len(run) < len(self._incoming):
            if (found := self._at(index + len(run), position + len(run))) is None:
                break
            run.append(found)
        return run

    def _at(self, index: int, position: int) -> Turn | None:
        stored = self._held.at.get(position)
        return stored if stored and _fits(self._incoming[index], stored) else None

    def _first_after(self, index: int, position: int) -> Turn | None:
        turn = self._incoming[index]
        twins = self._held.by_digest[turn.digest]
        start = bisect_right(twins, position, key=lambda each: each.position)
        later = map(twins.__getitem__, range(start, len(twins)))
        return next((each for each in later if _fits(turn, each)), None)


def _fits(turn: Turn, stored: Turn) -> bool:
    """Where both have an id, the ids have already decided."""
    by_ids = turn.message_id and stored.message_id
    return not by_ids and stored.digest in (None, turn.digest) and could_be(turn, stored)


def _worded(run: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in run if turn.digest is not None]


def _is_history(turns: Sequence[Turn]) -> bool:
    """More than one exchange, which people do repeat word for word."""
    asked = sum(turn.role == "user" for turn in turns)
    return len(turns) >= _LONGER_THAN_ANY_EXCHANGE or (len(turns) > _EXCHANGE and asked > 1)
