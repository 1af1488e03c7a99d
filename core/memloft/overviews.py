"""The values that describe a memory as a whole: its tiers and its persona."""

from dataclasses import dataclass
from datetime import datetime

from memloft.text import blocks
from memloft.types import Entry, Value

__all__ = ["Page", "Profile", "Segment", "Tiers", "Trait"]

_LINES_PER_SECTION = 25
_LONGEST_LINE = 300


@dataclass(frozen=True)
class Page(Value):
    """One exchange: a message and the response to it.

    Attributes:
        chain: Pages of one line of dialogue share this number.
        summary: What its chain has been about, up to this page.
        promoted: It has been analysed for the persona.
    """

    messages: list[Entry]
    at: datetime
    chain: int
    summary: str
    promoted: bool


@dataclass(frozen=True)
class Segment(Value):
    """A topic. `Memory.pages(number)` gives its pages.

    Attributes:
        heat: Its visits, plus its pages since it was last promoted, plus up to 1 for recency.
    """

    number: int
    summary: str
    keywords: tuple[str, ...]
    heat: float
    pages: int
    visits: int
    last_used: datetime
    space: str | None
    archived: bool


@dataclass(frozen=True)
class Tiers(Value):
    """Short-term pages, oldest first; then segments and their archive, hottest first."""

    short_term: list[Page]
    segments: list[Segment]
    archive: list[Segment]


@dataclass(frozen=True)
class Trait(Value):
    """One dimension of the persona: `high`, `medium` or `low`, and the ids of its evidence."""

    name: str
    group: str
    level: str
    evidence: tuple[str, ...]


@dataclass(frozen=True)
class Profile(Value):
    """The persona. Its statements are all current, most important first unless a cue ranks them.

    Attributes:
        about: Who the user is: name, age, home, work.
        working_memory: The latest messages that held something worth keeping.
        knowledge: The queue of statements from promoted topics, oldest first.
        agent: The fixed description in `tiers.agent_profile`.
        agent_traits: The queue of what the agent has recommended or undertaken.
        summary: With a cue, what bears on it, in prose.
    """

    about: list[Entry]
    facts: list[Entry]
    preferences: list[Entry]
    working_memory: list[Entry]
    knowledge: list[Entry]
    traits: list[Trait]
    agent: str
    agent_traits: list[str]
    summary: str

    def sections(self) -> dict[str, list[str]]:
        """The parts that have something to say, as lines under headings."""
        about = {entry.id for entry in self.about}
        facts = {entry.id: entry for entry in [*self.facts, *reversed(self.knowledge)]}.values()
        every = {
            "For this request": [self.summary] if self.summary else [],
            "About the user": _lines(self.about),
            "Preferences": _lines([each for each in self.preferences if each.id not in about]),
            "Facts": _lines(
                [each for each in facts if each.id not in about and each.kind == "fact"]
            ),
            "Traits": [f"{trait.name}: {trait.level}" for trait in self.traits],
            "The agent": [*filter(None, [self.agent]), *self.agent_traits[-_LINES_PER_SECTION:]],
        }
        return {
            heading: [" ".join(line.split()) for line in lines]
            for heading, lines in every.items()
            if lines
        }

    @property
    def text(self) -> str:
        """A block for a prompt. It is empty while nothing is known."""
        parts = [
            "\n".join([f"{heading}:", *(f"- {line}" for line in lines)])
            for heading, lines in self.sections().items()
        ]
        return blocks.wrap("profile", "\n".join([blocks.QUOTED, *parts])) if parts else ""


def _lines(entries: list[Entry]) -> list[str]:
    return [
        f"[{entry.day}, {entry.speaker or entry.source}"
        + ", perhaps outdated" * bool(entry.perhaps_replaced_by)
        + f", id {entry.id}] "
        + (entry.text[:_LONGEST_LINE] + "…" * (len(entry.text) > _LONGEST_LINE))
        for entry in entries[:_LINES_PER_SECTION]
    ]
