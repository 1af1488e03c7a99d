"""Memory for a LlamaIndex agent, in one line."""

import asyncio
import json
import sys
from typing import Any, Self, TypeVar
from uuid import uuid4
from weakref import WeakValueDictionary

from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.bridge.pydantic import Field, PrivateAttr
from llama_index.core.memory import Memory as ChatMemory
from llama_index.core.storage.chat_store.base_db import AsyncDBChatStore, MessageStatus

from memloft import Memory, UsageError
from memloft.hosting import Host, HostOptions, Prepared
from memloft_llamaindex.dialect import (
    bare,
    require_memory,
    to_send,
    with_failure,
    with_id,
    with_ids_of,
)
from memloft_llamaindex.history import History
from memloft_llamaindex.runs import Run, is_inside_a_tool

_Part = TypeVar("_Part")
_OPEN: "WeakValueDictionary[str, MemloftMemory]" = WeakValueDictionary()


class MemloftMemory(ChatMemory):
    """One conversation of one user. It stores each message as it comes, recalls and compacts.

    `set` and `reset` delete nothing from the long-term memory.
    """

    handle: str = Field(
        default_factory=lambda: uuid4().hex,
        description="By this a restored `Context` finds the object again, within one process.",
    )
    _host: Host[ChatMessage] | None = PrivateAttr(default=None)
    _history: History | None = PrivateAttr(default=None)
    # A chat store can change a message only by writing them all again. So a question's note waits
    # here, with the question as it is kept, until its answer takes the note over.
    _asked: tuple[ChatMessage, ChatMessage] | None = PrivateAttr(default=None)

    @classmethod
    def class_name(cls) -> str:
        return "MemloftMemory"

    @classmethod
    def from_memory(
        cls,
        memory: Memory,
        session_id: str | None = None,
        *,
        token_limit: int | None = HostOptions.token_budget,
        capture: bool = True,
        recall: bool = True,
        recall_budget: int = HostOptions.recall_budget,
        brief: bool | None = None,
        brief_budget: int = HostOptions.brief_budget,
        subagent: bool | None = None,
        chat_store: AsyncDBChatStore | None = None,
    ) -> Self:
        """Starts a conversation with the user whose `memory` this is.

        Args:
            session_id: Names the conversation. By default a new one.
            token_limit: The most tokens in a request, all included. None turns compaction off.
            capture: Store what the user and the assistant say.
            recall: Put what bears on each question before it.
            recall_budget: The most tokens that one recall takes.
            brief: Give the brief once a conversation, and after compaction. None is as `recall`.
            brief_budget: The most tokens that the brief takes.
            subagent: Another agent writes its questions, so its conversation is not stored. None
                means: when it is made inside an agent's tool.
            chat_store: Keeps the conversation itself across restarts. By default it is in RAM.
        """
        session_id = str(uuid4()) if session_id is None else session_id
        options = HostOptions(
            capture,
            recall,
            recall_budget,
            token_limit,
            brief=brief,
            brief_budget=brief_budget,
            subagent=is_inside_a_tool() if subagent is None else subagent,
        )
        memory = require_memory(memory)
        fields: dict[str, Any] = {"sql_store": chat_store} if chat_store else {}
        made = cls(session_id=session_id, token_limit=token_limit or sys.maxsize, **fields)
        # Two users may share a chat store and choose the same session id.
        made._history = History(made.sql_store, json.dumps([memory.user, memory.space, session_id]))
        made._host = Host(memory, made._history, session=session_id, options=options)
        _OPEN[made.handle] = made
        return made

    def to_dict(self, **kwargs: Any) -> dict[str, Any]:
        """What a saved `Context` holds of it: no message, and no way into the store."""
        fields = self.model_dump(include={"handle", "session_id", "token_limit"})
        return {**fields, "class_name": self.class_name()}

    @classmethod
    def from_dict(cls, data: dict[str, Any], **kwargs: Any) -> Self:
        found = _OPEN.get(data.get("handle", ""))
        return found if isinstance(found, cls) else super().from_dict(data, **kwargs)

    def __bool__(self) -> bool:
        # An agent prefers its context's memory to the one that `run` is given, unless it is false.
        return self._host is not None

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        # Workflows copy their state to edit it, and a conversation must stay one object.
        return self

    @property
    def host(self) -> Host[ChatMessage]:
        return _required(self._host)

    @property
    def _chat(self) -> History:
        return _required(self._history)

    async def aput(self, message: ChatMessage) -> None:
        await self.aput_messages([message])

    async def aput_messages(self, messages: list[ChatMessage]) -> None:
        if not messages:
            return
        await self._require_its_user()
        kept = await self._chat.get()
        noted = self._noted(kept)
        failed = await run.failed_calls() if (run := await Run.current()) else set()
        new = [with_failure(with_id(message), failed) for message in messages]
        new = [self.host.without_recalled_text(message) for message in new]
        history, new = await asyncio.to_thread(self.host.conclude, kept, Prepared(noted, []), new)
        if history == kept:
            await self._chat.add(new)
        else:
            await self.aset([*history, *new])

    async def aget(self, input: str | ChatMessage | None = None, **_: Any) -> list[ChatMessage]:
        """The messages for the next request: with recall, and within the limit."""
        run = await Run.current()
        ours = run if run and run.memory is self else None
        if ours:
            await self._take_scratchpad(ours)
        system, tools = await ours.additions() if ours else ("", [])
        history = self._noted(await self._chat.get())
        prepared = await asyncio.to_thread(self.host.prepare, history, system=system, tools=tools)
        await self._keep(history, prepared.history)
        prompt = to_send(prepared.prompt)
        cue = (input.content if isinstance(input, ChatMessage) else input) or ""
        if cue and not ours:
            # A chat engine asks with its question before it puts it, and then appends it.
            block = await asyncio.to_thread(self.host.preview, cue, prepared.history)
            prompt += [ChatMessage(role="user", content=block)] if block else []
        return prompt

    async def aget_all(self, status: MessageStatus | None = None) -> list[ChatMessage]:
        """The conversation as it is kept, with no recalled text."""
        kept = await self.sql_store.get_messages(self._chat.key, status=status)
        return [bare(each) for each in kept]

    async def ahistory(self) -> list[ChatMessage]:
        """The same with Memloft's notes on it, to be edited and given to `aset`."""
        return [each.model_copy(deep=True) for each in self._noted(await self._chat.get())]

    async def aset(self, messages: list[ChatMessage]) -> None:
        await self._require_its_user()
        kept = [self.host.without_recalled_text(message) for message in messages]
        self._asked = None
        await self._chat.set(with_ids_of(await self._chat.get(), kept))

    async def areset(self, status: MessageStatus | None = None) -> None:
        await self.sql_store.delete_messages(self._chat.key, status=status)

    async def _require_its_user(self) -> None:
        if (run := await Run.current()) and run.memory is self:
            run.require_user(self.host.memory.user)

    def _noted(self, kept: list[ChatMessage]) -> list[ChatMessage]:
        asked = self._asked
        return [*kept[:-1], asked[1]] if asked and kept[-1:] == [asked[0]] else kept

    async def _keep(self, old: list[ChatMessage], new: list[ChatMessage]) -> None:
        if new == old:
            return
        asks = len(new) == len(old) and new[-1].role == "user" and bare(new[-1]) == bare(old[-1])
        if asks and new[:-1] == old[:-1] and not (self._asked and self._asked[1] == old[-1]):
            self._asked = (old[-1], new[-1])
        else:
            await self.aset(new)

    async def _take_scratchpad(self, run: Run) -> None:
        """Moves the turn's finished calls here, where the limit and the edits reach them."""
        scratchpad = await run.scratchpad()
        if scratchpad and scratchpad[-1].role == "tool":
            await self.aput_messages(scratchpad)
            await run.set_scratchpad([])


def _required(part: _Part | None) -> _Part:
    if part is None:
        raise UsageError(
            "This MemloftMemory has no user. Make it with MemloftMemory.from_memory("
            'loft.memory("ana")), and pass it to agent.run(..., memory=...).'
        )
    return part
