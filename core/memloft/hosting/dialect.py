"""How Memloft reads and changes a framework's own messages."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, TypeVar

from memloft.context.conversation import message_tokens
from memloft.messages import Message
from memloft.models.tokens import count_tokens

Native = TypeVar("Native")


@dataclass(frozen=True)
class Note:
    """What Memloft keeps on a message in the host's state. It holds no remembered text.

    Attributes:
        captured: This message and all before it have been stored.
        recalled: The references of the recall for the last question at or before this message.
            None if this message does not say.
        briefed: Those references begin with the brief's, of which there may be none.
    """

    captured: bool = False
    recalled: tuple[str, ...] | None = None
    briefed: bool = False

    def to_dict(self) -> dict[str, Any]:
        recalled = None if self.recalled is None else list(self.recalled)
        return {"captured": self.captured, "recalled": recalled, "briefed": self.briefed}

    @classmethod
    def from_dict(cls, note: Mapping[str, Any] | None) -> "Note":
        note = note or {}
        recalled = note.get("recalled")
        recalled = None if recalled is None else tuple(recalled)
        return cls(bool(note.get("captured")), recalled, bool(note.get("briefed")))


@dataclass(frozen=True)
class Reading:
    """A framework's message in Memloft's terms.

    Attributes:
        attachments: How many images, sounds and files it has.
        reasoning: The text of its thinking blocks, which counts towards a budget.
    """

    message: Message
    note: Note
    attachments: int = 0
    reasoning: str = ""

    @cached_property
    def tokens(self) -> int:
        return message_tokens(self.message) + count_tokens(self.reasoning)


class Dialect(Protocol[Native]):
    """Translates one framework's messages. No method changes the message that it is given."""

    def read(self, message: Native) -> Reading:
        """The message in Memloft's terms, with its note."""

    def with_note(self, message: Native, note: Note) -> Native:
        """The message with this note, kept where no model is shown it."""

    def with_text(self, message: Native, text: str) -> Native:
        """The message with other words, and with its calls and attachments."""

    def with_preface(self, message: Native, text: str) -> Native:
        """The message with a text before its content."""

    def without_reasoning(self, message: Native) -> Native:
        """The message without the thinking blocks that depend on its history."""

    def summary(self, replaced: Native, text: str) -> Native:
        """A user message that takes the place of another."""
