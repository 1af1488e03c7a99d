"""Recognising a message by its id, which a host may give again in its next conversation."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from memloft.entries.replays.held import SITTING, Held, could_be
from memloft.storage.turns import Turn

_SHORTEST_UNIQUE = 16
_NUMBERED = re.compile(r"(?:^\D*|[\W_])\d{1,6}$")
_LIKENESS_OF_AN_EDIT = 0.75
_CHARACTERS_COMPARED = 1000
# One unchanged message may be a stock reply, such as "Noted."
_UNCHANGED_IN_A_HISTORY = 2


def may_recur(message_id: str) -> bool:
    """True of a count, such as "7" or "monday-7", and false of a UUID."""
    return len(message_id) < _SHORTEST_UNIQUE or bool(_NUMBERED.search(message_id))


def by_id(held: Held, incoming: Sequence[Turn], texts: Sequence[str]) -> dict[int, Turn]:
    """Maps the index of each message to the stored turn that it repeats or edits."""
    call = _Call(held, incoming, texts)
    matches = {}
    # Once the ids are seen to have started again, the turns up to `floor` are another conversation.
    cursor, floor = -1, held.end if _is_counting_again(held, incoming[0]) else -1
    for index, holders in enumerate(call.holders):
        if holders:
            found = call.match(index, cursor, floor)
            if found:
                matches[index], cursor = found, found.position
            floor = held.end if found is None else -1 if found == holders[0] else found.position
    return matches


def _is_counting_again(held: Held, first: Turn) -> bool:
    """Whether the latest turn took an id anew, in a round that has yet to reach this one."""
    last = held.at[held.end]
    if not (last.message_id and first.message_id):
        return False
    ahead = len(held.by_id[last.message_id]) > len(held.by_id[first.message_id]) > 0
    return ahead and held.came_within(SITTING, last)


class _Call:
    def __init__(self, held: Held, incoming: Sequence[Turn], texts: Sequence[str]) -> None:
        self._held, self._incoming, self._texts = held, incoming, texts
        self.holders = [held.by_id[turn.message_id] if turn.message_id else [] for turn in incoming]
        self._same = [self._alike(index, turn.digest) for index, turn in enumerate(incoming)]
        self._gone = [self._alike(index, None) for index in range(len(incoming))]
        self._unchanged = sum(map(bool, self._same))
        self._changed = [
            index
            for index, holders in enumerate(self.holders)
            if holders and not (self._same[index] or self._gone[index])
        ]

    def match(self, index: int, cursor: int, floor: int) -> Turn | None:
        turn, holders, same = self._incoming[index], self.holders[index], self._same[index]
        if not may_recur(turn.message_id or ""):
            known = self._held.named or holders[-1].number in self._held.deleted
            worded = [each for each in holders if each.digest == turn.digest]
            return next(iter(worded), holders[-1] if known else None)
        if not any(self._same[index + 1 : index + 2]):
            same = [each for each in same if each.position > floor]
        if same:
            return next((each for each in same if each.position > cursor), same[0])
        gone = [each for each in self._gone[index] if each.position > floor]
        if gone and (self._unchanged or self._is_only_deleted(index)):
            return gone[0]
        return holders[-1] if holders[-1].position > floor and self._edits(index) else None

    def _alike(self, index: int, digest: int | None) -> list[Turn]:
        turn = self._incoming[index]
        return [e for e in self.holders[index] if e.digest == digest and could_be(turn, e)]

    def _is_only_deleted(self, index: int) -> bool:
        """Whether nothing suggests that its id is in use again."""
        counted = (self._incoming[index].message_id or "").isdecimal()
        unused = not self._changed and self._gone[index] == self.holders[index]
        return unused and (self._held.named or not counted)

    def _edits(self, index: int) -> bool:
        held, turn, stored = self._held, self._incoming[index], self.holders[index][-1]
        if not held.named or self._changed != [index] or stored.number in held.deleted:
            return False
        timed = turn.stated_at is not None and turn.stated_at == stored.stated_at
        # A new conversation begins where the last one began.
        opens = stored.position == 0 < held.end
        # Chats often open and close alike. The user's later words show that it is the same one.
        later = range(index + 1, len(self._incoming))
        goes_on = any(self._same[at] and self._incoming[at].role == "user" for at in later)
        in_place = (goes_on and self._unchanged >= _UNCHANGED_IN_A_HISTORY) or (
            not opens and (timed or ((goes_on or not later) and held.came_within(SITTING, stored)))
        )
        entry = held.entry(stored) if in_place and could_be(turn, stored) else None
        return entry is not None and _rewords(self._texts[index], entry.text)


def _rewords(new: str, old: str) -> bool:
    starts = (text[:_CHARACTERS_COMPARED] for text in (new, old))
    likeness = SequenceMatcher(None, next(starts), next(starts), autojunk=False)
    return new.startswith(old) or likeness.ratio() >= _LIKENESS_OF_AN_EDIT
