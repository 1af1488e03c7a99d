"""What other tools' files yield, and how their text is prepared for the record."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, TypeAlias

from memloft import limits
from memloft.entries.policy import DROPPED, Policy
from memloft.json_strings import map_strings
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.runtime.tally import EMPTY, Tally
from memloft.text import blocks
from memloft.text.screening import screened
from memloft.types import UNDATED, Entry

_PART_CHARACTERS = limits.TEXT_CHARACTERS // 2


@dataclass(frozen=True)
class ImportedConversation:
    """Consecutive messages of one session.

    Attributes:
        folder: A coding client's working folder, which picks the space. Empty if unknown.
        shares_ids: Its messages may recur, with their ids, in other sessions.
        title: What the chat is called there.
    """

    session: str
    messages: Sequence[Message]
    folder: str | None = None
    shares_ids: bool = False
    title: str = ""


@dataclass(frozen=True)
class ImportedStatement:
    """A ready-made memory. `id` and `replaced_by` are the source's own ids."""

    text: str
    source: str = "user"
    at: datetime | None = None
    id: str | None = None
    metadata: dict[str, Any] = field(default_factory=dict)
    expires: datetime | None = None
    replaced_by: str | None = None

    @property
    def bare(self) -> str:
        """A note's line, without the title and headings that it opens with."""
        return self.text.removeprefix(f"{self.metadata.get('context')}: ")


@dataclass(frozen=True)
class ImportedStatements:
    """Statements in the order of their file, and the user that it names for them, if any.

    Attributes:
        listing: What names the list of those without ids from one import to the next. By default
            the file's path.
        is_editable: The file is the user's own, so a line that has changed or gone does so here.
        edited: When the file was last changed.
    """

    items: Sequence[ImportedStatement]
    user: str | None = None
    listing: str | None = None
    is_editable: bool = False
    edited: datetime | None = None


Incoming: TypeAlias = ImportedConversation | ImportedStatements


def as_entry(scope: Scope, statement: ImportedStatement, tag: str) -> Entry:
    """Words that are not the user's or the assistant's are searchable, but are no fact."""
    return Entry(
        id="",
        text=statement.text,
        kind="message" if statement.source == "tool" else "fact",
        at=statement.at or UNDATED,
        source=statement.source,
        user=scope.user,
        space=scope.space,
        tags=(tag,),
        metadata=statement.metadata,
        expires=statement.expires,
    )


def storable_parts(scope: Scope, message: Message, tally: Tally) -> list[str]:
    """A text as `observe` would store it, in as many parts as the limit asks. None if blank."""
    said = masked(scope, blocks.strip(message.content))
    text = Policy.of(scope).text(replace(message, content=said))
    tally.skip(DROPPED if said.strip() else EMPTY, not text.strip())
    parts = (text[i : i + _PART_CHARACTERS] for i in range(0, len(text), _PART_CHARACTERS))
    return [part for part in parts if part.strip()]


def part_id(whole_id: str | None, index: int) -> str | None:
    return f"{whole_id}#{index + 1}" if whole_id and index else whole_id


def masked(scope: Scope, value: Any) -> Any:
    """A JSON value without private text, and with the credentials in its strings masked."""
    masks = scope.settings.capture.mask_secrets
    return map_strings(value, lambda text: screened(text, masks=masks))
