"""The values that a memory returns."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any, TypeAlias

KINDS = ("message", "fact", "preference", "summary", "lesson")
STATEMENT_KINDS = ("fact", "preference")
SOURCES = ("user", "assistant", "tool")

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)
"""The time of an imported entry that came with none, so that it replaces nothing."""

Clock: TypeAlias = Callable[[], datetime]

Progress: TypeAlias = Callable[[int, int], None]
"""Called during long work with the steps done and the steps in all."""


@dataclass(frozen=True)
class Value:
    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON values."""
        return {each.name: _as_json(getattr(self, each.name)) for each in fields(self)}


@dataclass(frozen=True)
class Entry(Value):
    """One stored text.

    Attributes:
        id: Short, random, and the same for every version.
        kind: `message`, `fact`, `preference`, `summary` or `lesson`.
        at: When it was said.
        source: Whose words these are: `user`, `assistant` or `tool`.
        user: Whose memory holds it. It differs from yours for an entry of a shared user.
        space: The project or agent that it belongs to; None if it holds in all of them.
        speaker: The `name` of the message that it came from.
        message_ids: The messages that it is, or was drawn from.
        version: 1, plus the number of updates.
        replaced_by: The id of the later statement that replaced it or, in a message, part of it.
        perhaps_replaced_by: The id of a later statement that may have. Both are still current.
    """

    id: str
    text: str
    kind: str
    at: datetime
    source: str
    user: str
    space: str | None = None
    session: str | None = None
    speaker: str | None = None
    message_ids: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    metadata: dict[str, Any] = field(default_factory=dict, hash=False)
    expires: datetime | None = None
    version: int = 1
    replaced_by: str | None = None
    perhaps_replaced_by: str | None = None

    @property
    def day(self) -> str:
        """When it was said, as `2025-03-01` or `undated`."""
        return "undated" if self.at == UNDATED else str(self.at.date())


@dataclass(frozen=True)
class Hit:
    """An entry that a search found.

    Attributes:
        score: From 0 to 1, comparable across queries.
        current: False once a later statement has replaced it.
        why: The signals that counted, strongest first, with what each added.
        span: Where in `entry.text` the part that matched best starts and ends.
        dates: What words like "yesterday" in that part meant when it was said, in ISO 8601.
    """

    entry: Entry
    score: float
    current: bool
    why: dict[str, float] = field(hash=False)
    span: tuple[int, int]
    dates: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def excerpt(self) -> str:
        """The part that matched best: all of a short text, one passage of a long one."""
        return self.entry.text[slice(*self.span)]

    def to_dict(self) -> dict[str, Any]:
        """The hit as JSON values."""
        return {
            "entry": self.entry.to_dict(),
            "score": self.score,
            "current": self.current,
            "why": self.why,
            "excerpt": self.excerpt,
            "dates": self.dates,
        }


@dataclass(frozen=True)
class Recall:
    """A block of memories for a prompt. It is empty when nothing was relevant.

    Attributes:
        references: One string per hit, holding none of its text. A host keeps these in its own
            state, and `Memory.render` turns them into the block again.
    """

    text: str = ""
    tokens: int = 0
    hits: list[Hit] = field(default_factory=list)
    references: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Cut(Value):
    """Words that a delete took out of an entry which stays.

    Attributes:
        entry: The entry without them.
        words: The sentences or clauses that went, from any of its versions.
    """

    entry: Entry
    words: tuple[str, ...]


@dataclass(frozen=True)
class Deletion(Value):
    """What a delete did, or in a preview would do.

    Attributes:
        ids: The entries that are gone, those derived from the deleted one included.
        revived: The earlier statements that are current again, now that their successor is gone.
        entries: The entries that are gone, as they were.
        cuts: What went from the messages and summaries that stay.
        kept: The entries that lost a saying and stay as of another, as they now are.
    """

    ids: tuple[str, ...]
    revived: tuple[Entry, ...] = ()
    entries: tuple[Entry, ...] = ()
    cuts: tuple[Cut, ...] = ()
    kept: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Consolidation(Value):
    """What a consolidation did.

    Attributes:
        pages: The exchanges that entered short-term memory.
        replaced: The replacements that it found by meaning.
        waiting: The LLM jobs that are still to be done.
        given_up: Those that failed too often, and are not tried again unless you ask.
    """

    pages: int
    replaced: int
    llm_calls: int
    waiting: int
    given_up: int = 0


def _as_json(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Value):
        return value.to_dict()
    return [_as_json(each) for each in value] if isinstance(value, tuple | list) else value
