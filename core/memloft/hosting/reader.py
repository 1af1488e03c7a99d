"""Reads a host's messages, and the memories that they refer to."""

from collections.abc import Iterable, Sequence
from typing import Generic

from memloft.brief.block import is_of_brief
from memloft.hosting.dialect import Dialect, Native, Reading
from memloft.hosting.failures import surviving
from memloft.memory import Memory
from memloft.retrieval.block import render_each

_EARLIER_RECALL = "read what it recalled earlier"


class Reader(Generic[Native]):
    """It reads each thing once. One serves one call: sizes hold, and the next sees any deletion."""

    def __init__(self, memory: Memory, dialect: Dialect[Native], *, subagent: bool) -> None:
        self.dialect, self._memory, self.subagent = dialect, memory, subagent
        self._readings: dict[int, tuple[Native, Reading]] = {}
        self._rendered: dict[tuple[str, ...], str] = {(): ""}

    def read(self, item: Native) -> Reading:
        if id(item) not in self._readings:
            # The item is kept, so that no other gets its id.
            self._readings[id(item)] = item, self.dialect.read(item)
        return self._readings[id(item)][1]

    def render(self, references: Sequence[str]) -> str:
        if (key := tuple(references)) not in self._rendered:
            self._rendered[key] = ""
            with surviving(_EARLIER_RECALL):
                self._rendered[key] = self._memory.render(key)
        return self._rendered[key]

    def look_up(self, recalls: Iterable[tuple[str, ...]]) -> None:
        """Makes one query of what would be one for each. The one that has the brief waits."""
        if missing := [e for e in recalls if e not in self._rendered and not is_of_brief(e[0])]:
            with surviving(_EARLIER_RECALL):
                blocks = render_each(self._memory.scope, missing)
                self._rendered.update(zip(missing, blocks, strict=True))
