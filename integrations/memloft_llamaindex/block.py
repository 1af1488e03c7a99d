"""Memloft as one block of a LlamaIndex `Memory` that you compose yourself."""

import asyncio
import re
from collections import OrderedDict
from typing import Any, NamedTuple

from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.bridge.pydantic import Field, PrivateAttr, field_validator
from llama_index.core.memory import BaseMemoryBlock
from llama_index.core.memory import Memory as ChatMemory

from memloft import Memory
from memloft.hosting import Host, HostOptions
from memloft.models import count_tokens
from memloft_llamaindex.dialect import DIALECT, require_memory, to_send, with_failure
from memloft_llamaindex.runs import Run

_CONVERSATIONS = 64
_MEMORY_LINE = re.compile(r"(?:- )?\[")


class _Conversation(NamedTuple):
    """The messages as LlamaIndex keeps them, and the same with Memloft's notes.

    Attributes:
        failed: The calls that failed in its last run, whose messages a block sees only afterwards.
    """

    given: list[ChatMessage]
    noted: list[ChatMessage]
    failed: set[str]


class MemloftBlock(BaseMemoryBlock[str]):
    """Briefs, recalls for the live question, and stores the conversation each time it is asked.

    LlamaIndex hands a block its messages only on overflow, so waiting for that would lose every
    short chat. Turn `accept_short_term_memory` off for a block that only reads.

    Args:
        fields: `recall_budget`, `brief` and `brief_budget` as for `MemloftMemory`, and the fields
            of any block, such as `priority`.
    """

    name: str = "memloft"
    memory: Memory = Field(exclude=True, description="One user's memory.")
    recall_budget: int = Field(default=HostOptions.recall_budget, ge=0)
    brief: bool = True
    brief_budget: int = Field(default=HostOptions.brief_budget, ge=0)
    _conversations: OrderedDict[str | None, _Conversation] = PrivateAttr(
        default_factory=OrderedDict
    )

    _check_memory = field_validator("memory", mode="before")(require_memory)

    def __init__(self, memory: Memory | None = None, **fields: Any) -> None:
        fields["memory"] = memory
        super().__init__(**fields)

    async def _aget(self, messages: list[ChatMessage] | None = None, **block_kwargs: Any) -> str:
        messages = list(messages or ())
        asked = [message.content or "" for message in messages if message.role == "user"]
        # `Memory` appends its `input` even when that question is in the history already.
        if asked[1:] and asked[-1] == asked[-2] and _repeats_live_question(messages):
            messages.pop()
        session, run = block_kwargs.get("session_id"), await Run.current()
        given, noted = (
            [message.model_copy(deep=True) for message in messages],
            self._noted(session, messages),
        )
        host = self._host(session)
        if run and any(block is self for block in getattr(run.memory, "memory_blocks", ())):
            run.require_user(self.memory.user)
            room, text = _room_in(run.memory), ""
            prepared = await asyncio.to_thread(host.prepare, noted, recalls_within=room)
            noted, prompt = prepared.history, prepared.prompt
        else:
            # A chat engine's question is in no history yet, so only the block can carry its recall.
            noted = await asyncio.to_thread(host.capture, noted)
            text = await asyncio.to_thread(host.preface, asked[-1], noted) if asked else ""
            prompt = [DIALECT.without_reasoning(message) for message in noted]
        failed = await run.failed_calls() if run else set()
        self._remember(session, _Conversation(given, noted, failed))
        # `Memory` has loaded these for this request alone, and sends them as they are left here.
        for message, sent in zip(messages, to_send(prompt), strict=True):
            message.blocks, message.additional_kwargs = sent.blocks, sent.additional_kwargs
        return text

    async def _aput(self, messages: list[ChatMessage]) -> None:
        if run := await Run.current():
            run.require_user(self.memory.user)
        session = messages[0].additional_kwargs.get("session_id") if messages else None
        await asyncio.to_thread(self._host(session).archive, messages)

    async def atruncate(self, content: str, tokens_to_truncate: int) -> str | None:
        """Drops memories from the end, where the weakest are."""
        lines, most = content.split("\n"), count_tokens(content) - tokens_to_truncate
        memories = [at for at, line in enumerate(lines) if _MEMORY_LINE.match(line)]
        while memories:
            if count_tokens(shorter := "\n".join(lines)) <= most:
                return shorter
            del lines[memories.pop()]
        return None

    def _noted(self, session: str | None, messages: list[ChatMessage]) -> list[ChatMessage]:
        known = self._conversations.get(session)
        if known and messages[: len(known.given)] == known.given:
            new = [message.model_copy(deep=True) for message in messages[len(known.given) :]]
            return [*known.noted, *(with_failure(message, known.failed) for message in new)]
        # What was recalled before this thinking is not known, so its signatures no longer hold.
        return [DIALECT.without_reasoning(message.model_copy(deep=True)) for message in messages]

    def _remember(self, session: str | None, conversation: _Conversation) -> None:
        self._conversations[session] = conversation
        self._conversations.move_to_end(session)
        if len(self._conversations) > _CONVERSATIONS:
            self._conversations.popitem(last=False)

    def _host(self, session: str | None) -> Host[ChatMessage]:
        options = HostOptions(
            capture=self.accept_short_term_memory,
            recall_budget=self.recall_budget,
            token_budget=None,
            brief=self.brief,
            brief_budget=self.brief_budget,
        )
        return Host(self.memory, DIALECT, session=session, options=options)


def _room_in(chat: ChatMemory) -> int:
    """The share of its limit that a memory leaves to its blocks."""
    return int(chat.token_limit * (1 - chat.chat_history_token_ratio))


def _repeats_live_question(messages: list[ChatMessage]) -> bool:
    return messages[-1].role == "user" and messages[-2].role != "assistant"
