"""Memory for `create_agent`, in one line."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import AnyMessage, BaseMessage, RemoveMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.graph import add_messages
from langgraph.runtime import Runtime
from langgraph.types import Command

from memloft import Loft
from memloft.hosting import HostOptions, Note, Prepared, ValueOrFunction
from memloft_langgraph.dialect import DIALECT, changes, note_of
from memloft_langgraph.hosts import Hosts
from memloft_langgraph.replies import Replies, noted, watching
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
        subagent: Another agent writes its questions, so its conversation is not stored. None
            means: when it runs inside a tool.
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
        subagent: bool | None = None,
    ) -> None:
        super().__init__()
        options = HostOptions(
            capture, recall, recall_budget, token_budget, brief=brief, brief_budget=brief_budget
        )
        self._hosts = Hosts(loft, user, space, shared, options, subagent)
        self._replies = Replies()
        self.tools = tools_for(self._hosts, packed=True, edits=context_tools) if tools else []

    def wrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], ModelResponse[Any]],
    ) -> _Response:
        request, prepared = self._prepare(request)
        with watching() as watch:
            response = handler(_sending(request, prepared))
        return self._finish(request, prepared, response, watch.failed)

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> _Response:
        request, prepared = await asyncio.to_thread(self._prepare, request)
        with watching() as watch:
            response = await handler(_sending(request, prepared))
        return await asyncio.to_thread(self._finish, request, prepared, response, watch.failed)

    def after_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """Stores the answer, now that other middleware can no longer redact or replace it."""
        kept = state["messages"]
        edits = changes(kept, self._hosts.of(runtime).capture_replies(self._replies.restored(kept)))
        return {"messages": edits} if edits else None

    async def aafter_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return await asyncio.to_thread(self.after_agent, state, runtime)

    def _prepare(
        self, request: ModelRequest[Any]
    ) -> tuple[ModelRequest[Any], Prepared[BaseMessage]]:
        kept = request.state["messages"]
        self._replies.put(kept, None)
        if differs := request.messages != kept:
            request = request.override(messages=_told_apart(request.messages, kept))
        tools = [t if isinstance(t, dict) else convert_to_openai_tool(t) for t in request.tools]
        return request, self._hosts.of(request.runtime).prepare(
            request.messages,
            system=request.system_prompt or "",
            tools=tools,
            kept=kept if differs else None,
        )

    def _finish(
        self,
        request: ModelRequest[Any],
        prepared: Prepared[BaseMessage],
        response: ModelResponse[Any],
        failed: bool,
    ) -> _Response:
        host, replies = self._hosts.of(request.runtime), noted(response, failed=failed)
        history, replies = host.conclude(request.messages, prepared, replies, later=True)
        kept = request.state["messages"]
        edits = _for_state(changes(request.messages, history), request.messages, kept)
        if request.messages != kept:
            # The reply's note must describe the state, or the request would pass for an edit.
            state = cast(list[BaseMessage], add_messages(cast(Any, kept), cast(Any, edits)))
            _, replies = host.conclude(state, Prepared(state, []), replies, later=True)
        self._replies.put(kept, note_of(replies[0]) if replies else None)
        if not edits or request.messages == kept:
            # One update, so that code which reads the `updates` stream sees its usual shape.
            return replace(response, result=[*edits, *replies])
        # The agent may be about to rewrite the whole list, which would swallow edits by id.
        command: Command[Any] = Command(update={"messages": edits})
        return ExtendedModelResponse(replace(response, result=replies), command)


def _sending(request: ModelRequest[Any], prepared: Prepared[BaseMessage]) -> ModelRequest[Any]:
    return request.override(messages=cast(list[AnyMessage], prepared.prompt))


def _told_apart(sent: Sequence[AnyMessage], kept: Sequence[AnyMessage]) -> list[AnyMessage]:
    """Notes which messages another middleware has added to this request alone."""
    ids, told = {message.id for message in kept}, list(sent)
    added = [at for at, each in enumerate(sent) if each.id not in ids and each.type != "tool"]
    # It may have rebuilt the question, without its id.
    if kept and kept[-1].type == "human" and all(each.id != kept[-1].id for each in sent):
        own = [at for at in added if sent[at].type == "human"]
        quoting = [at for at in own if kept[-1].text in sent[at].text]
        for at in (quoting or own)[-1:]:
            told[at] = sent[at].model_copy(update={"id": kept[-1].id})
            added.remove(at)
    for at in added:
        told[at] = cast(AnyMessage, DIALECT.with_note(sent[at], Note(aside=True)))
    return told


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
