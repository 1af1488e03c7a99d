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
        seal: With `captured`, a digest of the messages before it, which shows a later edit.
        shortened: Its text is no longer what was said.
        aside: Neither the user nor the model wrote it, so it is never stored.
        answer: The id of its call whose arguments are its answer.
    """

    captured: bool = False
    recalled: tuple[str, ...] | None = None
    briefed: bool = False
    seal: str | None = None
    shortened: bool = False
    aside: bool = False
    answer: str | None = None

    def to_dict(self) -> dict[str, Any]:
        recalled = None if self.recalled is None else list(self.recalled)
        return {name: value for name, value in vars(self).items() if value} | {"recalled": recalled}

    @classmethod
    def from_dict(cls, note: Mapping[str, Any] | None) -> "Note":
        if not note:
            return _NO_NOTE
        known = {name: value for name, value in note.items() if name in cls.__dataclass_fields__}
        if known.get("recalled") is not None:
            known["recalled"] = tuple(known["recalled"])
        return cls(**known)


_NO_NOTE = Note()


@dataclass(frozen=True)
class Reading:
    """A framework's message in Memloft's terms.

    Attributes:
        attachments: How many images, sounds and files it has.
        reasoning: The text of its thinking blocks, which counts towards a budget.
        failed: It is the result of a call that was refused, failed, or ran with other arguments.
    """

    message: Message
    note: Note
    attachments: int = 0
    reasoning: str = ""
    failed: bool = False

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
