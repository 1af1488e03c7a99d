"""Which of a file's lines are the ones that it had when it was last imported.

A stored line is known by its words. Nothing is kept of a deleted line's words, so it is known only
by its place: between two known lines, and in one of the sections there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

_SHARE_OF_AN_EDIT = 0.5
# How far an edited line is sought from where it was, which keeps the time linear.
_REACH = 20


class Line(NamedTuple):
    """`text` is `bare` after its context. Both are None for a line that was deleted."""

    text: str | None
    bare: str | None
    opens_section: bool


@dataclass
class Alignment:
    """All numbers are indexes, from the new lines to the old.

    Attributes:
        doubtful: The new lines of which some, but not all, are deleted ones.
    """

    pairs: dict[int, int] = field(default_factory=dict)
    doubtful: list[int] = field(default_factory=list)


def align(old: Sequence[Line], new: Sequence[Line]) -> Alignment:
    aligner = _Aligner(old, new)
    aligner.run()
    return aligner.found


def _words(line: Line) -> set[str]:
    return set(re.findall(r"\w+", (line.bare or "").casefold()))


class _Aligner:
    def __init__(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        self.found = Alignment()
        self._old = old
        self._new = new

    def run(self) -> None:
        self._pair_equals("text")
        # A heading was renamed, or the line has moved under another.
        self._pair_equals("bare")
        pairs = self.found.pairs
        known = sorted(pairs.items())
        if all(one < other for (_, one), (_, other) in pairwise(known)):
            ends = [(-1, -1), *known, (len(self._new), len(self._old))]
            for (new_start, old_start), (new_end, old_end) in pairwise(ends):
                self._between(range(old_start + 1, old_end), range(new_start + 1, new_end))
            return
        # The lines were reordered, so a place tells nothing.
        old = sorted(set(range(len(self._old))).difference(pairs.values()))
        new = [index for index in range(len(self._new)) if index not in pairs]
        if deleted := self._deleted(old):
            self._hold_back(deleted, new)
        else:
            self._pair_edits(old, new)

    def _pair_equals(self, part: str) -> None:
        taken, free = set(self.found.pairs.values()), defaultdict(list)
        for index in reversed(range(len(self._old))):
            if index not in taken:
                free[getattr(self._old[index], part)].append(index)
        if part == "bare" and None in free:
            # It could be the deleted line, which said the same under another heading.
            counts: dict[str | None, int] = defaultdict(int)
            for index, line in enumerate(self._new):
                counts[line.bare] += index not in self.found.pairs
            free = defaultdict(list, {k: own for k, own in free.items() if len(own) >= counts[k]})
        for index, line in enumerate(self._new):
            if index not in self.found.pairs and (same := free[getattr(line, part)]):
                self.found.pairs[index] = same.pop()

    def _between(self, old: range, new: range) -> None:
        if not (old and new):
            return
        if len(old) != len(new) and self._deleted(old):
            before, now = self._sections(self._old, old), self._sections(self._new, new)
            # Sections are added at the end of a file.
            if new.stop == len(self._new) and len(now) > len(before):
                now[len(before) - 1 :] = [now[-1]]
            pairs = list(zip(before, now, strict=False))
            if len(before) == len(now) and self._have_room(pairs):
                for one, other in pairs:
                    self._in_section(one, other)
                return
        self._in_section(old, new)

    def _sections(self, lines: Sequence[Line], among: range) -> list[range]:
        """The rest of the section before, any whole ones, and the start of the section after."""
        cuts = [index for index in among if lines[index].opens_section]
        if self._ends_section(lines, among):
            cuts.append(among.stop)
        return [range(*ends) for ends in pairwise([among.start, *cuts, among.stop])]

    def _ends_section(self, lines: Sequence[Line], among: range) -> bool:
        return among.stop == len(lines) or lines[among.stop].opens_section

    def _in_section(self, old: range, new: range) -> None:
        if not self._deleted(old):
            self._pair_edits(old, new)
            return
        edits = list(self._edits(old, new)) if len(old) != len(new) else []
        ends = [(old.start - 1, new.start - 1), *edits, (old.stop, new.stop)]
        gaps = [(range(a + 1, b), range(c + 1, d)) for (a, c), (b, d) in pairwise(ends)]
        # Otherwise a deleted line may have passed for the edit of one like it.
        if self._have_room(gaps):
            self.found.pairs.update((other, one) for one, other in edits)
        else:
            gaps = [(old, new)]
        for one, other in gaps:
            self._by_place(one, other)

    def _by_place(self, old: range, new: range) -> None:
        if not (deleted := self._deleted(old)):
            return
        # Lines are added at the end of a section.
        is_appended = (
            len(new) > len(old)
            and self._ends_section(self._new, new)
            and not any(self._new[index].opens_section for index in new[1:])
        )
        pairs = list(zip(old, new, strict=False))
        if (len(old) == len(new) or is_appended) and all(
            one in deleted or self._likeness(one, other) >= _SHARE_OF_AN_EDIT
            for one, other in pairs
        ):
            self.found.pairs.update((other, one) for one, other in pairs)
        else:
            self._hold_back(deleted, new)

    def _hold_back(self, deleted: Sequence[int], new: Sequence[int]) -> None:
        if len(new) <= len(deleted):
            self.found.pairs.update(zip(new, deleted, strict=False))
        else:
            self.found.doubtful += new

    def _pair_edits(self, old: Sequence[int], new: Sequence[int]) -> None:
        self.found.pairs.update((other, one) for one, other in self._edits(old, new))

    def _edits(self, old: Sequence[int], new: Sequence[int]) -> Iterator[tuple[int, int]]:
        start = 0
        for one in old:
            likeness = [self._likeness(one, other) for other in new[start : start + _REACH]]
            if max(likeness, default=0) >= _SHARE_OF_AN_EDIT:
                start += likeness.index(max(likeness)) + 1
                yield one, new[start - 1]

    def _likeness(self, one: int, other: int) -> float:
        before, now = _words(self._old[one]), _words(self._new[other])
        return 2 * len(before & now) / max(len(before) + len(now), 1)

    def _have_room(self, gaps: Sequence[tuple[range, range]]) -> bool:
        return all(len(self._deleted(old)) <= len(new) for old, new in gaps)

    def _deleted(self, old: Sequence[int]) -> list[int]:
        return [index for index in old if self._old[index].text is None]
