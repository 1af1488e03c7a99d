"""What other tools' files yield, and how their text is prepared for the record."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias

from memloft import checks, limits
from memloft.json_strings import map_strings
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.text import blocks
from memloft.text.screening import screened

_PART_CHARACTERS = limits.TEXT_CHARACTERS // 2


@dataclass(frozen=True)
class ImportedConversation:
    """Consecutive messages of one session.

    Attributes:
        folder: The working folder, which picks the project's space.
        shares_ids: Its messages may recur, with their ids, in other sessions.
    """

    session: str
    messages: Sequence[Message]
    folder: str | None = None
    shares_ids: bool = False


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


@dataclass(frozen=True)
class ImportedStatements:
    """Statements in the order of their file, and the user that it names for them, if any."""

    items: Sequence[ImportedStatement]
    user: str | None = None


Incoming: TypeAlias = ImportedConversation | ImportedStatements


def storable_parts(scope: Scope, text: str) -> list[str]:
    """A text as `observe` would store it, in as many parts as the limit asks. None if blank."""
    text = masked(scope, blocks.strip(checks.string(text, "text")))
    parts = (text[i : i + _PART_CHARACTERS] for i in range(0, len(text), _PART_CHARACTERS))
    return [part for part in parts if part.strip()]


def part_id(whole_id: str | None, index: int) -> str | None:
    return f"{whole_id}#{index + 1}" if whole_id and index else whole_id


def masked(scope: Scope, value: Any) -> Any:
    """A JSON value without private text, and with the credentials in its strings masked."""
    masks = scope.settings.capture.mask_secrets
    return map_strings(value, lambda text: screened(text, masks=masks))
