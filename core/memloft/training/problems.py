"""A labelled question, whichever kind of file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class SourceStatement:
    """Something that a user said. `position` orders the statements of one source."""

    text: str
    position: int
    speaker: str | None = None

    @property
    def line(self) -> str:
        """The text, clear on its own."""
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class Problem:
    """`evidence` answers the question, and `others` come from the same source but do not."""

    question: str
    answer: str
    evidence: Sequence[SourceStatement]
    others: Sequence[SourceStatement]
    about_preference: bool = False
