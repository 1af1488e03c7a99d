"""A LlamaIndex agent's runs, for `Memory.lessons` to record and replay."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from llama_index.core.agent.workflow import AgentWorkflow, BaseWorkflowAgent
from llama_index.core.async_utils import asyncio_run
from llama_index.core.tools import AsyncBaseTool, BaseTool, FunctionTool, ToolMetadata, ToolOutput
from llama_index.core.tools.types import adapt_to_async_tool

from memloft import UsageError
from memloft.lessons import recorded, run_seed, with_lessons

_STARTING = threading.Lock()


def solver(agent: BaseWorkflowAgent | AgentWorkflow) -> Callable[[str, list[str]], str]:
    """The `solve` function of an agent. Each run starts with an empty chat.

    Args:
        agent: A LlamaIndex agent.
    """

    async def run(said: str) -> str:
        return str(await agent.run(user_msg=said))

    def solve(prompt: str, lessons: list[str]) -> str:
        with _STARTING:
            loop = _loop()
        return asyncio.run_coroutine_threadsafe(run(with_lessons(prompt, lessons)), loop).result()

    return solve


def recorded_tools(tools: Iterable[BaseTool | Callable[..., Any]]) -> list[AsyncBaseTool]:
    """The same tools, whose results a recorded run keeps and its replays are served.

    Args:
        tools: The agent's tools.
    """
    return [
        _RecordedTool(tool if isinstance(tool, BaseTool) else FunctionTool.from_defaults(tool))
        for tool in tools
    ]


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One loop for all runs: a model's async client breaks when it is used from two."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="memloft-llamaindex", daemon=True).start()
    return loop


class _RecordedTool(AsyncBaseTool):
    def __init__(self, tool: BaseTool) -> None:
        if isinstance(tool, FunctionTool) and tool.requires_context:
            raise UsageError(
                f"The tool {tool.metadata.name} takes the run's Context, which a recording cannot "
                "stand in for. Wrap its outside calls with memloft.lessons.recorded instead."
            )
        self._tool = adapt_to_async_tool(tool)

    @property
    def metadata(self) -> ToolMetadata:
        return self._tool.metadata

    def call(self, /, *values: Any, **arguments: Any) -> ToolOutput:
        output: ToolOutput = asyncio_run(self.acall(*values, **arguments))
        return output

    async def acall(self, /, *values: Any, **arguments: Any) -> ToolOutput:
        if run_seed() is None:
            return await self._tool.acall(*values, **arguments)
        live: list[ToolOutput] = []

        async def call(by_position: list[Any], by_name: dict[str, Any]) -> dict[str, Any]:
            live.append(await self._tool.acall(*by_position, **by_name))
            return {"content": live[0].content, "is_error": live[0].is_error}

        name = self.metadata.get_name()
        kept = await recorded(call, name=name)(list(values), arguments)
        if live:
            return live[0]
        return ToolOutput(name, raw_input=arguments, raw_output=kept["content"], **kept)
