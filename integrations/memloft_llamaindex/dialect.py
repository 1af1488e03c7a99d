"""LlamaIndex's messages in Memloft's terms."""

from collections.abc import Mapping, Sequence, Set
from itertools import chain, repeat
from typing import Any
from uuid import uuid4

from llama_index.core.base.llms.types import (
    AudioBlock,
    ChatMessage,
    CitableBlock,
    DocumentBlock,
    ImageBlock,
    TextBlock,
    ThinkingBlock,
    ToolCallBlock,
    VideoBlock,
)

from memloft import Memory, Message, UsageError
from memloft.hosting import Note, Reading

# These go in `additional_kwargs`, which providers are sent, so `bare` takes them out again.
_OURS = _ID, _NOTE, _FAILED = "memloft_id", "memloft", "memloft_failed"
# Gemini's, one for each block, by position.
_SIGNATURES = "thought_signatures"
_ROLES = {"model": "assistant", "chatbot": "assistant"}
_ATTACHMENTS = (ImageBlock, AudioBlock, VideoBlock, DocumentBlock)


class LlamaIndexDialect:
    def read(self, message: ChatMessage) -> Reading:
        extra, blocks = message.additional_kwargs, message.blocks
        return Reading(
            Message(
                _ROLES.get(message.role.value, message.role.value),
                "\n".join(_words(blocks)),
                id=extra.get(_ID),
                tool_calls=_calls(message),
                tool_call_id=extra.get("tool_call_id"),
            ),
            Note.from_dict(extra.get(_NOTE)),
            attachments=sum(isinstance(block, _ATTACHMENTS) for block in blocks),
            reasoning="".join(b.content or "" for b in blocks if isinstance(b, ThinkingBlock)),
            failed=_FAILED in extra,
        )

    def with_note(self, message: ChatMessage, note: Note) -> ChatMessage:
        return _with_extra(message, {**message.additional_kwargs, _NOTE: note.to_dict()})

    def with_text(self, message: ChatMessage, text: str) -> ChatMessage:
        blocks = _signed(message)
        worded = [at for at, (b, _) in enumerate(blocks) if isinstance(b, TextBlock | CitableBlock)]
        place, signature = (worded[0], blocks[worded[0]][1]) if worded else (0, None)
        others = [each for at, each in enumerate(blocks) if at not in worded]
        others.insert(place, (TextBlock(text=text), signature))
        return _with_signed(message, others)

    def with_preface(self, message: ChatMessage, text: str) -> ChatMessage:
        return message.model_copy(update={"blocks": [TextBlock(text=text), *message.blocks]})

    def without_reasoning(self, message: ChatMessage) -> ChatMessage:
        kept, orphan = [], None
        for block, signature in _signed(message):
            # OpenAI's reasoning items have ids, and it refuses a call that has lost its own.
            if isinstance(block, ThinkingBlock) and "id" not in block.additional_information:
                orphan = signature or orphan
            elif isinstance(block, ToolCallBlock):
                # A signature that Gemini gave both is listed once, and the first call must have it.
                kept.append((block, signature or orphan))
                orphan = None
            else:
                kept.append((block, signature))
        return message if len(kept) == len(message.blocks) else _with_signed(message, kept)

    def summary(self, replaced: ChatMessage, text: str) -> ChatMessage:
        return ChatMessage(role="user", content=text)


DIALECT = LlamaIndexDialect()


def with_id(message: ChatMessage) -> ChatMessage:
    """A `ChatMessage` has no id, and without one a second "yes" would pass for a replay."""
    return _with_extra(message, {_ID: uuid4().hex, **message.additional_kwargs})


def with_failure(message: ChatMessage, failed_calls: Set[str]) -> ChatMessage:
    """A result's message does not say that its call failed. Only the run knows that."""
    extra = message.additional_kwargs
    has_failed = message.role == "tool" and extra.get("tool_call_id") in failed_calls
    return _with_extra(message, {**extra, _FAILED: True}) if has_failed else message


def with_ids_of(kept: Sequence[ChatMessage], given: Sequence[ChatMessage]) -> list[ChatMessage]:
    """`get_all` shows no ids. Only with them is a list that begins as before seen to be an edit."""
    messages = list(given)
    for at, (old, new) in enumerate(zip(kept, given, strict=False)):
        if (old.role, old.content) != (new.role, new.content):
            break
        if _ID in old.additional_kwargs:
            extra = {_ID: old.additional_kwargs[_ID], **new.additional_kwargs}
            messages[at] = _with_extra(new, extra)
    return messages


def bare(message: ChatMessage) -> ChatMessage:
    """A copy without Memloft's marks."""
    extra = {k: v for k, v in message.additional_kwargs.items() if k not in _OURS}
    return _with_extra(message, extra)


def to_send(prompt: Sequence[ChatMessage]) -> list[ChatMessage]:
    """An agent writes its state into the last message's text, so that one shares nothing."""
    return [*map(bare, prompt[:-1]), *(bare(each).model_copy(deep=True) for each in prompt[-1:])]


def require_memory(memory: object) -> Memory:
    if not isinstance(memory, Memory):
        raise UsageError(
            f"Memloft needs one user's memory here, not {type(memory).__name__}. "
            'Pass loft.memory("ana"), with the name of the user whom this run serves.'
        )
    return memory


def _with_extra(message: ChatMessage, extra: dict[str, Any]) -> ChatMessage:
    return message.model_copy(update={"additional_kwargs": extra})


def _signed(message: ChatMessage) -> list[tuple[Any, Any]]:
    signatures = chain(message.additional_kwargs.get(_SIGNATURES) or (), repeat(None))
    return list(zip(message.blocks, signatures, strict=False))


def _with_signed(message: ChatMessage, blocks: Sequence[tuple[Any, Any]]) -> ChatMessage:
    extra = message.additional_kwargs
    if _SIGNATURES in extra:
        extra = {**extra, _SIGNATURES: [signature for _, signature in blocks]}
    return message.model_copy(
        update={"blocks": [block for block, _ in blocks], "additional_kwargs": extra}
    )


def _words(blocks: list[Any]) -> list[str]:
    nested = (block.content if isinstance(block, CitableBlock) else [block] for block in blocks)
    return [block.text for each in nested for block in each if isinstance(block, TextBlock)]


def _calls(message: ChatMessage) -> list[Mapping[str, Any]]:
    calls: list[Mapping[str, Any]] = [
        {"id": block.tool_call_id, "name": block.tool_name, "arguments": block.tool_kwargs}
        for block in message.blocks
        if isinstance(block, ToolCallBlock)
    ]
    # Older LLM classes keep calls here, each in its provider's shape or as a `ToolSelection`.
    older = message.additional_kwargs.get("tool_calls") or ()
    return calls or [_older_call(call) for call in older]


def _older_call(call: Any) -> Mapping[str, Any]:
    fields = call if isinstance(call, Mapping) else vars(call)
    function = fields.get("function") or fields
    function = function if isinstance(function, Mapping) else vars(function)
    return {
        "id": fields.get("id") or fields.get("tool_id"),
        "name": function.get("name") or function.get("tool_name") or "",
        "arguments": function.get("arguments") or function.get("tool_kwargs"),
    }
