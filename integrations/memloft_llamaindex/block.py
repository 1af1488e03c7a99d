"""Memloft as one block of a LlamaIndex `Memory` that you compose yourself."""

import asyncio
from typing import Any

from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.bridge.pydantic import Field, PrivateAttr, field_validator
from llama_index.core.memory import BaseMemoryBlock

from memloft import Memory
from memloft.hosting import Host, HostOptions
from memloft.models import count_tokens
from memloft_llamaindex.dialect import DIALECT, require_memory


class MemloftBlock(BaseMemoryBlock[str]):
    """Recalls for the live question, and stores the conversation each time it is asked.

    LlamaIndex hands a block its messages only on overflow, so waiting for that would lose every
    short chat. Turn `accept_short_term_memory` off for a block that only reads.
    """

    name: str = "memloft"
    memory: Memory = Field(exclude=True, description="One user's memory.")
    recall_budget: int = Field(default=HostOptions.recall_budget, ge=0)
    _last_asked: tuple[str | None, list[ChatMessage]] | None = PrivateAttr(default=None)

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
        session = block_kwargs.get("session_id")
        host = self._host(session)
        # Each step of a turn asks again, and these messages have no ids to show that.
        if self.accept_short_term_memory and self._last_asked != (session, messages):
            noted = await asyncio.to_thread(host.capture, messages)
            self._last_asked = (session, messages) if noted != messages else None
        return (await asyncio.to_thread(host.recall, asked[-1], messages)).text if asked else ""

    async def _aput(self, messages: list[ChatMessage]) -> None:
        session = messages[0].additional_kwargs.get("session_id") if messages else None
        await asyncio.to_thread(self._host(session).archive, messages)

    async def atruncate(self, content: str, tokens_to_truncate: int) -> str | None:
        """Drops the weakest memories, which are the last lines before the block's end."""
        *lines, end = content.split("\n")
        most = count_tokens(content) - tokens_to_truncate
        while lines and lines[-1].startswith("- ["):
            if count_tokens(shorter := "\n".join([*lines, end])) <= most:
                return shorter
            lines.pop()
        return None

    def _host(self, session: str | None) -> Host[ChatMessage]:
        options = HostOptions(recall_budget=self.recall_budget)
        return Host(self.memory, DIALECT, session=session, options=options)


def _repeats_live_question(messages: list[ChatMessage]) -> bool:
    return messages[-1].role == "user" and messages[-2].role != "assistant"
