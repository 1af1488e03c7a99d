"""The six tools as LlamaIndex tools."""

import asyncio
from typing import Any
from weakref import WeakValueDictionary

from llama_index.core.async_utils import asyncio_run
from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.memory import Memory as ChatMemory
from llama_index.core.storage.chat_store.base_db import MessageStatus
from llama_index.core.tools import AsyncBaseTool, ToolMetadata, ToolOutput

from memloft import Memory, UsageError
from memloft.hosting import CONTEXT_TOOLS, Host
from memloft.tools import ToolResult, ToolSpec, tool_specs
from memloft_llamaindex.dialect import DIALECT, require_memory
from memloft_llamaindex.memory import MemloftMemory
from memloft_llamaindex.runs import Run

# Parallel edits of one conversation take turns. A lock lasts only while it is held or awaited.
_EDITING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def memory_tools(memory: Memory | MemloftMemory | None = None) -> list[AsyncBaseTool]:
    """The six tools.

    Args:
        memory: Binds them to one user. Without it they serve the user of the `MemloftMemory`
            that each run is given, so that one agent can serve many.
    """
    if isinstance(memory, MemloftMemory):
        memory = memory.host.memory
    bound = None if memory is None else require_memory(memory)
    return [_MemoryTool(spec, bound) for spec in tool_specs()]


class _MemoryTool(AsyncBaseTool):
    def __init__(self, spec: ToolSpec, memory: Memory | None) -> None:
        self._name, self._memory = spec.name, memory
        self._metadata = ToolMetadata(spec.description, spec.name, spec.arguments)

    @property
    def metadata(self) -> ToolMetadata:
        return self._metadata

    def call(self, /, *values: Any, **arguments: Any) -> ToolOutput:
        output: ToolOutput = asyncio_run(self.acall(*values, **arguments))
        return output

    async def acall(self, /, *values: Any, **arguments: Any) -> ToolOutput:
        # LlamaIndex passes the only argument of a one-argument tool by position.
        names = self._metadata.get_parameters_dict()["properties"]
        arguments = {**dict(zip(names, values, strict=False)), **arguments}
        run = await Run.current()
        host = self._host(run)
        if run and self._name in CONTEXT_TOOLS and isinstance(run.memory, ChatMemory):
            async with _EDITING.setdefault(id(run.memory), asyncio.Lock()):
                result = await self._edit(host, run, arguments)
        else:
            packed = run is not None and await _shows_references(run, host)
            result, _ = await asyncio.to_thread(
                host.call_tool, self._name, arguments, packed=packed
            )
        return ToolOutput(
            self._name,
            result.text,
            raw_input=arguments,
            raw_output=result.text,
            is_error=result.is_error,
        )

    def _host(self, run: Run | None) -> Host[ChatMessage]:
        chat, bound = run.memory if run else None, self._memory
        if isinstance(chat, MemloftMemory):
            own = chat.host.memory
            if bound is not None and bound.user != own.user:
                raise UsageError(
                    "These tools belong to another user than this run's memory does. "
                    "The application must make them with memory_tools(), with no argument."
                )
            if bound is None or bound.space == own.space:
                return chat.host
        if bound is None:
            raise UsageError(
                "Memloft was given no user. The application must pass agent.run a "
                'MemloftMemory as `memory`, or call memory_tools(loft.memory("ana")).'
            )
        return Host(bound, DIALECT, session=getattr(chat, "session_id", None))

    async def _edit(
        self, host: Host[ChatMessage], run: Run, arguments: dict[str, Any]
    ) -> ToolResult:
        chat = run.memory
        if isinstance(chat, MemloftMemory):
            history = await chat.ahistory()
        else:
            history = await chat.aget_all(MessageStatus.ACTIVE)
        # The call that is running is the latest step, which every edit keeps.
        running = (await run.scratchpad())[-1:]
        result, edited = await asyncio.to_thread(
            host.call_tool, self._name, arguments, [*history, *running]
        )
        if result.edit:
            await chat.aset(edited[: len(edited) - len(running)])
            if running:
                await run.set_scratchpad([*(await run.scratchpad())[:-1], edited[-1]])
        return result


async def _shows_references(run: Run, host: Host[ChatMessage]) -> bool:
    """Whether this call's result will reach the model through the run's `MemloftMemory`."""
    if not isinstance(run.memory, MemloftMemory) or host is not run.memory.host:
        return False
    calls = [DIALECT.read(each).message.tool_calls for each in (await run.scratchpad())[-1:]]
    return any(call.name in ("retrieve_memory", "add_memory") for each in calls for call in each)
