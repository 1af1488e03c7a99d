"""LangChain's messages in Memloft's terms, and changed ones as a state update."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    ChatMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
)

from memloft import Message
from memloft.hosting import Note, Reading

# In `response_metadata`, which checkpoints keep and no provider is sent.
_NOTE = "memloft"
_REASONING = {"thinking", "redacted_thinking", "reasoning", "reasoning_content"}
_ATTACHMENTS = {
    *("image", "image_url", "input_image", "audio", "input_audio"),
    *("video", "file", "input_file", "document", "media"),
}
# LangChain's mark on a message that it wrote itself, such as a summary or a reviewer's decision.
_SOURCE = "lc_source"
# `HumanInTheLoopMiddleware` tells of a call that the reviewer changed only in these words.
_EDITED_CALL = " Executed instead: "
_ROLES = (
    (HumanMessage, "user"),
    (AIMessage, "assistant"),
    (SystemMessage, "system"),
)


class LangChainDialect:
    def read(self, message: BaseMessage) -> Reading:
        calls = message.tool_calls if isinstance(message, AIMessage) else []
        parts = _parts(message)
        thoughts = (part for part in parts if isinstance(part, dict) and _kind(part) in _REASONING)
        note = note_of(message) or Note()
        if message.additional_kwargs.get(_SOURCE):
            note = replace(note, aside=True)
        return Reading(
            Message(
                _role(message),
                _text(message),
                id=message.id,
                name=message.name,
                tool_calls=calls,
                tool_call_id=message.tool_call_id if isinstance(message, ToolMessage) else None,
            ),
            note,
            attachments=sum(_kind(part) in _ATTACHMENTS for part in parts),
            reasoning="".join(str(part.get(_kind(part), "")) for part in thoughts),
            failed=isinstance(message, ToolMessage) and _did_not_run(message),
        )

    def with_note(self, message: BaseMessage, note: Note) -> BaseMessage:
        metadata = {**message.response_metadata, _NOTE: note.to_dict()}
        return message.model_copy(update={"response_metadata": metadata})

    def with_text(self, message: BaseMessage, text: str) -> BaseMessage:
        others = [part for part in _parts(message) if not _is_words(message, part)]
        return _with_content(message, [{"type": "text", "text": text}, *others] if others else text)

    def with_preface(self, message: BaseMessage, text: str) -> BaseMessage:
        if isinstance(message.content, str):
            return _with_content(message, text + message.content)
        return _with_content(message, [{"type": "text", "text": text}, *message.content])

    def without_reasoning(self, message: BaseMessage) -> BaseMessage:
        parts = _parts(message)
        # OpenAI's reasoning items have ids, and it refuses a call that has lost its own.
        kept = [p for p in parts if isinstance(p, str) or _kind(p) not in _REASONING or "id" in p]
        return message if kept == parts else _with_content(message, kept or "…")

    def summary(self, replaced: BaseMessage, text: str) -> BaseMessage:
        # `add_messages` puts a known id in its old place, and would append a new one.
        return HumanMessage(text, id=replaced.id)


DIALECT = LangChainDialect()


def note_of(message: BaseMessage) -> Note | None:
    note = message.response_metadata.get(_NOTE)
    return None if note is None else Note.from_dict(note)


def changes(before: Sequence[BaseMessage], after: Sequence[BaseMessage]) -> list[BaseMessage]:
    """What `add_messages` needs to turn one list into the other, which has no new ids."""
    new = {message.id: message for message in after}
    return [
        new.get(message.id) or RemoveMessage(id=message.id)
        for message in before
        if message.id and new.get(message.id) != message
    ]


def _did_not_run(result: ToolMessage) -> bool:
    was_answered = result.additional_kwargs.get(_SOURCE) == "hitl_interrupt_decision"
    return result.status == "error" or was_answered or _EDITED_CALL in _text(result)


def _role(message: BaseMessage) -> str:
    if isinstance(message, ChatMessage):
        known = message.role in ("system", "developer", "assistant", "tool")
        return message.role if known else "user"
    return next((role for kind, role in _ROLES if isinstance(message, kind)), "tool")


def _parts(message: BaseMessage) -> list[str | dict[Any, Any]]:
    return [message.content] if isinstance(message.content, str) else message.content


def _kind(part: str | dict[Any, Any]) -> str:
    return "text" if isinstance(part, str) else str(part.get("type"))


def _is_words(message: BaseMessage, part: str | dict[Any, Any]) -> bool:
    # A tool's structured parts, such as search results, take room just as its text does.
    return _kind(part) == "text" or (
        isinstance(message, ToolMessage) and _kind(part) not in _ATTACHMENTS
    )


def _text(message: BaseMessage) -> str:
    words = (part for part in _parts(message) if _is_words(message, part))
    return "\n".join(
        part if isinstance(part, str) else str(part.get("text", part)) for part in words
    )


def _with_content(message: BaseMessage, content: object) -> BaseMessage:
    return message.model_copy(update={"content": content})
