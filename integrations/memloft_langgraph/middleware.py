"""Memory for `create_agent`, in one line."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, cast
from uuid import uuid4

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import AnyMessage, BaseMessage, RemoveMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.types import Command

from memloft import Loft
from memloft.hosting import HostOptions, Prepared, ValueOrFunction
from memloft_langgraph.dialect import changes
from memloft_langgraph.hosts import Hosts
from memloft_langgraph.tools import tools_for

_Response = ModelResponse[Any] | ExtendedModelResponse[Any]


class MemloftMiddleware(AgentMiddleware[Any, Any, Any]):
    """Gives an agent the six tools, captures its conversations, recalls and compacts.

    Args:
        user: Whose memory it is. Like `space` and `shared`, a value or a function of the runtime.
        tools: Offer the tools.
        context_tools: Among them, offer the two that edit the conversation.
        capture: Store what the user and the assistant say.
        recall: Put what bears on each question before it.
        recall_budget: The most tokens that one recall takes.
        token_budget: The most tokens in a request, all included. None turns compaction off.
        brief: Give the brief once a conversation, and after compaction. None is as `recall`.
        brief_budget: The most tokens that the brief takes.
    """

    def __init__(
        self,
        loft: Loft,
        *,
        user: ValueOrFunction[str | None] = None,
        space: ValueOrFunction[str | None] = None,
        shared: ValueOrFunction[Iterable[str]] = (),
        tools: bool = True,
        context_tools: bool = True,
        capture: bool = True,
        recall: bool = True,
        recall_budget: int = HostOptions.recall_budget,
        token_budget: int | None = HostOptions.token_budget,
        brief: bool | None = None,
        brief_budget: int = HostOptions.brief_budget,
    ) -> None:
        super().__init__()
        options = HostOptions(
            capture, recall, recall_budget, token_budget, brief=brief, brief_budget=brief_budget
        )
        self._hosts = Hosts(loft, user, space, shared, options)
        self.tools = tools_for(self._hosts, packed=True, edits=context_tools) if tools else []

    def wrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], ModelResponse[Any]],
    ) -> _Response:
        prepared = self._prepare(request)
        return self._finish(request, prepared, handler(_sending(request, prepared)))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> _Response:
        prepared = await asyncio.to_thread(self._prepare, request)
        response = await handler(_sending(request, prepared))
        return await asyncio.to_thread(self._finish, request, prepared, response)

    def _prepare(self, request: ModelRequest[Any]) -> Prepared[BaseMessage]:
        tools = [t if isinstance(t, dict) else convert_to_openai_tool(t) for t in request.tools]
        host = self._hosts.of(request.runtime)
        return host.prepare(request.messages, system=request.system_prompt or "", tools=tools)

    def _finish(
        self,
        request: ModelRequest[Any],
        prepared: Prepared[BaseMessage],
        response: ModelResponse[Any],
    ) -> _Response:
        replies = [
            m if m.id else m.model_copy(update={"id": str(uuid4())}) for m in response.result
        ]
        host = self._hosts.of(request.runtime)
        history, replies = host.conclude(request.messages, prepared, replies)
        kept = request.state["messages"]
        edits = _for_state(changes(request.messages, history), request.messages, kept)
        if not edits or request.messages == kept:
            # One update, so that code which reads the `updates` stream sees its usual shape.
            return replace(response, result=[*edits, *replies])
        # The agent may be about to rewrite the whole list, which would swallow edits by id.
        command: Command[Any] = Command(update={"messages": edits})
        return ExtendedModelResponse(replace(response, result=replies), command)


def _sending(request: ModelRequest[Any], prepared: Prepared[BaseMessage]) -> ModelRequest[Any]:
    return request.override(messages=cast(list[AnyMessage], prepared.prompt))


def _for_state(
    edits: Sequence[BaseMessage], sent: Sequence[BaseMessage], kept: Sequence[BaseMessage]
) -> list[BaseMessage]:
    """Leaves out the edits to messages that another middleware added for this request alone."""
    ids, words = {message.id for message in kept}, {message.id: message.content for message in sent}
    # A summary that took the place of such a message needs that of a removed one.
    summaries = [
        edit
        for edit in edits
        if edit.type == "human" and edit.id not in ids and edit.content != words[edit.id]
    ]
    return [
        summaries.pop().model_copy(update={"id": edit.id})
        if summaries and isinstance(edit, RemoveMessage)
        else edit
        for edit in edits
        if edit.id in ids
    ]
