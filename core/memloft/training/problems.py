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
    """A question, and what was said around its answer.

    Attributes:
        evidence: What answers it.
        others: Talk that holds nothing to keep.
        facts: What is worth keeping too, but has no part in this answer.
    """

    question: str
    answer: str
    evidence: Sequence[SourceStatement]
    others: Sequence[SourceStatement]
    about_preference: bool = False
    facts: Sequence[SourceStatement] = ()
