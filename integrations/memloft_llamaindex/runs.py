"""The agent run that a memory or a tool finds itself in."""

from dataclasses import dataclass
from typing import Any

from llama_index.core.agent.workflow import ToolCall
from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.tools import BaseTool
from llama_index.core.workflow import Context, StartEvent
from workflows.errors import WorkflowRuntimeError
from workflows.runtime.types.results import StepWorkerStateContextVar

from memloft import Memory, UsageError

_SCRATCHPAD = "scratchpad"


@dataclass(frozen=True)
class Run:
    """A step of an agent, and the memory that its run was given."""

    context: Context
    memory: Any

    @classmethod
    async def current(cls) -> "Run | None":
        try:
            context = Context.get_step_context()
        except WorkflowRuntimeError:
            return None
        return cls(context, await context.store.get("memory", default=None))

    def require_user(self, user: str) -> None:
        """An agent ignores the memory that `run` is given, if its context has one already."""
        # No public call gives the event that a step is handling.
        event = StepWorkerStateContextVar.get().event
        given = event.get("memory") if isinstance(event, StartEvent) else None
        if given and given is not self.memory and (users := _users_of(given)) and user not in users:
            raise UsageError(
                "This Context holds another user's memory, which the agent would use in place of "
                "the one that it was given. Give each conversation its own Context."
            )

    async def scratchpad(self) -> list[ChatMessage]:
        """The calls and results that a `FunctionAgent` holds back until its turn ends."""
        return list(await self.context.store.get(_SCRATCHPAD, default=[]))

    async def set_scratchpad(self, messages: list[ChatMessage]) -> None:
        await self.context.store.set(_SCRATCHPAD, messages)

    async def failed_calls(self) -> set[str]:
        results = await self.context.store.get("current_tool_calls", default=[])
        return {result.tool_id for result in results if result.tool_output.is_error}

    async def additions(self) -> tuple[str, list[object]]:
        """The system prompt and the tool definitions that the agent adds to each request."""
        # No public call leads from a context to its agent. Without it, both go uncounted.
        workflow = getattr(getattr(self.context, "_face", None), "_workflow", None)
        name = await self.context.store.get("current_agent_name", default=None)
        agent = getattr(workflow, "agents", {}).get(name, workflow)
        tools = [tool for tool in getattr(agent, "tools", None) or () if isinstance(tool, BaseTool)]
        return (
            getattr(agent, "system_prompt", None) or "",
            [tool.metadata.to_openai_tool(skip_length_check=True) for tool in tools],
        )


def is_inside_a_tool() -> bool:
    step = StepWorkerStateContextVar.get(None)
    return step is not None and isinstance(step.event, ToolCall)


def _users_of(chat: Any) -> set[str]:
    """Of a `MemloftMemory`, or of the `MemloftBlock`s in another memory."""
    holders = [getattr(chat, "host", None), *getattr(chat, "memory_blocks", ())]
    memories = (getattr(holder, "memory", None) for holder in holders)
    return {memory.user for memory in memories if isinstance(memory, Memory)}
