"""The middleware's parts, for a plain `StateGraph`."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from langchain_core.messages import BaseMessage, SystemMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.runtime import Runtime, get_runtime

from memloft import Loft, UsageError
from memloft.hosting import HostOptions, ValueOrFunction
from memloft_langgraph.dialect import changes
from memloft_langgraph.hosts import Hosts
from memloft_langgraph.tools import tools_for


class MemloftNodes:
    """Nodes for a graph whose state has `messages`, reduced by `add_messages`.

    Run `prepare` before each model call, send the model `prompt(state)`, and end with `capture`.
    `user`, `capture`, `recall`, `recall_budget`, `token_budget`, `brief`, `brief_budget` and
    `subagent` are as for `MemloftMiddleware`.

    Args:
        system_prompt: `prompt` puts it first, and the budget counts it.
        other_tools: The graph's own tools, which the budget counts too.

    Attributes:
        tools: The six tools and `other_tools`, for `bind_tools` and a `ToolNode`.
    """

    def __init__(
        self,
        loft: Loft,
        *,
        user: ValueOrFunction[str | None] = None,
        space: ValueOrFunction[str | None] = None,
        shared: ValueOrFunction[Iterable[str]] = (),
        system_prompt: str = "",
        other_tools: Sequence[BaseTool] = (),
        capture: bool = True,
        recall: bool = True,
        recall_budget: int = HostOptions.recall_budget,
        token_budget: int | None = HostOptions.token_budget,
        brief: bool | None = None,
        brief_budget: int = HostOptions.brief_budget,
        subagent: bool | None = None,
    ) -> None:
        options = HostOptions(
            capture, recall, recall_budget, token_budget, brief=brief, brief_budget=brief_budget
        )
        self._hosts = Hosts(loft, user, space, shared, options, subagent)
        self._system_prompt = system_prompt
        self.tools = [*tools_for(self._hosts, packed=True), *other_tools]
        self._definitions = [convert_to_openai_tool(tool) for tool in self.tools]

    def prepare(self, state: Any, runtime: Runtime[Any]) -> dict[str, list[BaseMessage]]:
        """The node that captures what is new, recalls for a new question, and compacts."""
        messages = _messages(state)
        host = self._hosts.of(runtime)
        prepared = host.prepare(messages, system=self._system_prompt, tools=self._definitions)
        return {"messages": changes(messages, prepared.history)}

    def capture(self, state: Any, runtime: Runtime[Any]) -> dict[str, list[BaseMessage]]:
        """The node that stores the model's answer."""
        messages = _messages(state)
        return {"messages": changes(messages, self._hosts.of(runtime).capture(messages))}

    def prompt(self, state: Any) -> list[BaseMessage]:
        """The messages to send, with what was recalled. Call it in the model's own node."""
        system = [SystemMessage(self._system_prompt)] if self._system_prompt else []
        return [*system, *self._hosts.of(get_runtime()).prompt(_messages(state))]

    async def aprompt(self, state: Any) -> list[BaseMessage]:
        """`prompt`, off the event loop."""
        return await asyncio.to_thread(self.prompt, state)


def _messages(state: Any) -> list[BaseMessage]:
    found = (
        state.get("messages") if isinstance(state, Mapping) else getattr(state, "messages", None)
    )
    if found is None or not all(isinstance(each, BaseMessage) and each.id for each in found):
        raise UsageError(
            "Memloft's nodes need `messages` in the state, reduced by `add_messages`. "
            "Build the graph on `MessagesState`, or on a subclass of it."
        )
    return list(found)
