"""Conversation messages, and their OpenAI-style dict form."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias

from memloft import checks
from memloft.checks import When
from memloft.errors import UsageError

ROLES = ("system", "user", "assistant", "tool")
_OTHER_ROLE_NAMES = {"developer": "system", "human": "user", "ai": "assistant", "function": "tool"}


@dataclass(frozen=True)
class ToolCall:
    """A model's request to run a tool. `arguments` is JSON text, as the model wrote it."""

    id: str
    name: str
    arguments: str = "{}"

    @classmethod
    def from_dict(cls, call: Mapping[str, Any]) -> "ToolCall":
        """Reads `{"id", "function": {"name", "arguments"}}`, or the same without the nesting."""
        function = call.get("function", call) if isinstance(call, Mapping) else None
        if not isinstance(function, Mapping) or not isinstance(function.get("name"), str):
            raise UsageError(
                'A tool call must look like {"id": …, "function": {"name": …, "arguments": …}}.'
            )
        arguments = function.get("arguments") or function.get("args") or {}
        if not isinstance(arguments, str):
            arguments = json.dumps(arguments, ensure_ascii=False, default=str)
        return cls(str(call.get("id") or ""), function["name"], arguments)

    def to_dict(self) -> dict[str, Any]:
        function = {"name": self.name, "arguments": self.arguments}
        return {"id": self.id, "type": "function", "function": function}


@dataclass(frozen=True, init=False)
class Message:
    """One message of a conversation.

    Attributes:
        role: `system`, `user`, `assistant` or `tool`.
        content: Its text. Of a list of content parts, the text parts are kept.
        id: The host's id for it. With one, a replay is recognised exactly.
        name: Who spoke, or which tool answered.
        at: When it was said. Without it, the time at which it is observed.
    """

    role: str
    content: str
    id: str | None
    name: str | None
    at: datetime | None
    tool_calls: tuple[ToolCall, ...]
    tool_call_id: str | None

    def __init__(
        self,
        role: str,
        content: str | Sequence[Any] | None = "",
        id: str | int | None = None,
        name: str | None = None,
        at: When | None = None,
        tool_calls: Iterable[ToolCall | Mapping[str, Any]] | None = (),
        tool_call_id: str | None = None,
    ) -> None:
        role = checks.string(role, "A message's role").lower()
        if not isinstance(tool_calls, Iterable | None):
            raise UsageError(f"tool_calls must be a list, not {type(tool_calls).__name__}.")
        vars(self).update(
            role=checks.choice(_OTHER_ROLE_NAMES.get(role, role), "A message's role", ROLES),
            content=_text_of(content),
            id=checks.optional_name(str(id) if type(id) is int else id or None, "A message's id"),
            name=checks.optional_name(name or None, "A message's name"),
            at=checks.optional_time(at, "A message's time"),
            tool_calls=tuple(
                call if isinstance(call, ToolCall) else ToolCall.from_dict(call)
                for call in tool_calls or ()
            ),
            tool_call_id=None if tool_call_id is None else str(tool_call_id),
        )

    @classmethod
    def from_dict(cls, message: Mapping[str, Any]) -> "Message":
        """Reads an OpenAI-style message. Keys that Memloft has no use for are ignored."""
        if "role" not in message or not message.keys() & {"content", "tool_calls"}:
            raise UsageError(
                f'A message needs "role" and "content", but this one has {list(message)!r:.100}.'
            )
        return cls(**{key: message[key] for key in cls.__dataclass_fields__ if key in message})

    def to_dict(self) -> dict[str, Any]:
        """The message as an OpenAI-compatible endpoint takes it, so without `id` and `at`."""
        optional = {
            "name": self.name,
            "tool_calls": [call.to_dict() for call in self.tool_calls],
            "tool_call_id": self.tool_call_id,
        }
        present = {key: value for key, value in optional.items() if value}
        return {"role": self.role, "content": self.content, **present}


class Aside(Message):
    """It stands in a conversation, but is not what anyone said or did there. It is never stored."""


MessageLike: TypeAlias = Message | Mapping[str, Any]
# Given a message and its user, the text to store, or None to drop it.
BeforeStore: TypeAlias = Callable[[Message, str], str | None]


def as_messages(messages: Iterable[MessageLike]) -> list[Message]:
    """Checks a caller's conversation, and turns its dicts into `Message`s."""
    if isinstance(messages, str | bytes | Mapping) or not isinstance(messages, Iterable):
        raise UsageError(
            f"messages must be a list of Message objects or dicts, not {type(messages).__name__}."
        )
    return [_as_message(message) for message in messages]


def _as_message(message: object) -> Message:
    if isinstance(message, Message):
        return message
    if isinstance(message, Mapping):
        return Message.from_dict(message)
    raise UsageError(
        'A message must be a Message or a dict like {"role": "user", "content": "Hello"}, '
        f"not {type(message).__name__}."
    )


def _text_of(content: object) -> str:
    if isinstance(content, list | tuple):
        parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        content = "\n".join(part for part in parts if isinstance(part, str))
    return checks.string("" if content is None else content, "A message's content")
