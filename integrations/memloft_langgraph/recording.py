"""A LangGraph agent's runs, for `Memory.lessons` to record and replay."""

from collections.abc import Awaitable, Callable
from typing import Any

from langchain.agents.middleware import AgentMiddleware
from langchain.tools.tool_node import ToolCallRequest
from langchain_core.messages import ToolMessage
from langchain_core.runnables import Runnable
from langgraph.types import Command

from memloft.lessons import recorded, run_seed, with_lessons

_Result = ToolMessage | Command[Any]


def solver(agent: Runnable[Any, Any]) -> Callable[[str, list[str]], str]:
    """The `solve` function of a graph with `messages` in its state, and no checkpointer.

    Args:
        agent: The compiled graph.
    """

    def solve(prompt: str, lessons: list[str]) -> str:
        said = {"role": "user", "content": with_lessons(prompt, lessons)}
        return str(agent.invoke({"messages": [said]})["messages"][-1].text)

    return solve


class RecordingMiddleware(AgentMiddleware):
    """Keeps every tool result of a recorded run, and serves those in its replays.

    In a graph of your own, use `ToolNode(tools, wrap_tool_call=middleware.wrap_tool_call)`.
    """

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _Result]
    ) -> _Result:
        if run_seed() is None:
            return handler(request)
        live: list[_Result] = []

        def call(arguments: dict[str, Any]) -> object:
            live.append(handler(request))
            return _as_json(live[0])

        kept = recorded(call, name=request.tool_call["name"])(request.tool_call["args"])
        return live[0] if live else _message(request, kept)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_Result]]
    ) -> _Result:
        if run_seed() is None:
            return await handler(request)
        live: list[_Result] = []

        async def call(arguments: dict[str, Any]) -> object:
            live.append(await handler(request))
            return _as_json(live[0])

        kept = await recorded(call, name=request.tool_call["name"])(request.tool_call["args"])
        return live[0] if live else _message(request, kept)


def _as_json(result: _Result) -> object:
    """A `Command` changes the graph's state and has no such form, so recording it fails."""
    if isinstance(result, ToolMessage):
        return {"content": result.content, "status": result.status}
    return result


def _message(request: ToolCallRequest, kept: Any) -> ToolMessage:
    return ToolMessage(tool_call_id=request.tool_call["id"], name=request.tool_call["name"], **kept)
