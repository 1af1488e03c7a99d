"""A change to a conversation, as data."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar, cast

from memloft.errors import UsageError
from memloft.messages import Message, MessageLike, as_messages

_Item = TypeVar("_Item", bound=MessageLike)


@dataclass(frozen=True)
class ContextEdit:
    """What to change in a conversation. It is false when it changes nothing.

    Positions count from the start of the list that the edit was made for, so it still applies
    after more messages were appended.

    Attributes:
        removed: The positions of the messages that go, ascending.
        shortened: The new content of messages that stay, by position.
        summary: The content of a `user` message to insert, if any.
        summary_at: Its place: that of the first removed message.
        tokens_before: The estimated size of the list. `tokens_after` is that of the result.
        roles: The initial of each message's role, by which `apply` notices another list.
    """

    removed: tuple[int, ...] = ()
    shortened: dict[int, str] = field(default_factory=dict, hash=False)
    summary: str | None = None
    summary_at: int | None = None
    tokens_before: int = 0
    tokens_after: int = 0
    roles: str = ""

    def __bool__(self) -> bool:
        return bool(self.removed or self.shortened)

    def apply(self, messages: Iterable[_Item]) -> list[_Item]:
        """A new list of the same message type. Unchanged messages are the same objects."""
        items = list(messages) if isinstance(messages, Iterable) else messages
        if not role_initials(as_messages(items)).startswith(self.roles):
            raise UsageError(
                "This edit was made for another list of messages. Apply it once, to the list "
                "that it was made for; messages may have been appended since."
            )
        removed = set(self.removed)
        edited: list[MessageLike] = []
        for position, item in enumerate(items):
            if position == self.summary_at:
                summary = Message("user", self.summary)
                edited.append(summary if isinstance(item, Message) else summary.to_dict())
            if position in self.shortened:
                edited.append(_with_content(item, self.shortened[position]))
            elif position not in removed:
                edited.append(item)
        return cast(list[_Item], edited)

    def to_dict(self) -> dict[str, Any]:
        """The edit as JSON values, which `from_dict` reads."""
        shortened = {str(position): content for position, content in self.shortened.items()}
        return {**asdict(self), "removed": list(self.removed), "shortened": shortened}

    @classmethod
    def from_dict(cls, edit: Mapping[str, Any]) -> "ContextEdit":
        try:
            shortened = {int(position): content for position, content in edit["shortened"].items()}
            return cls(**{**edit, "removed": tuple(edit["removed"]), "shortened": shortened})
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise UsageError(f"This is not what ContextEdit.to_dict returns: {error!r}") from error


def role_initials(messages: Sequence[Message]) -> str:
    return "".join(message.role[0] for message in messages)


def _with_content(item: MessageLike, content: str) -> MessageLike:
    if isinstance(item, Message):
        return replace(item, content=content)
    return {**item, "content": content}
