"""Tells a model's replies from the messages that other middleware put in their place."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from langchain.agents.middleware import ModelResponse
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.tracers.context import register_configure_hook

from memloft.hosting import Note
from memloft_langgraph.dialect import DIALECT, note_of

_MOST_CALLS = 10_000


class ModelWatch(BaseCallbackHandler):
    """Sees through the middleware listed after ours whether the last model call failed."""

    run_inline = True
    failed = False

    def on_llm_end(self, *_: Any, **__: Any) -> None:
        self.failed = False

    def on_llm_error(self, *_: Any, **__: Any) -> None:
        self.failed = True


_WATCH: ContextVar[ModelWatch | None] = ContextVar("memloft_watch", default=None)
register_configure_hook(_WATCH, inheritable=True)


@contextmanager
def watching() -> Iterator[ModelWatch]:
    token = _WATCH.set(watch := ModelWatch())
    try:
        yield watch
    finally:
        _WATCH.reset(token)


def noted(response: ModelResponse[Any], *, failed: bool) -> list[BaseMessage]:
    """The response's messages, each with an id, and the reply with a note of what it is."""
    calls = [each.tool_call_id for each in response.result if isinstance(each, ToolMessage)]
    answer = calls[0] if calls and response.structured_response is not None else None
    messages = []
    for message in response.result:
        own = message if message.id else message.model_copy(update={"id": str(uuid4())})
        if isinstance(message, AIMessage):
            own = DIALECT.with_note(own, Note(aside=failed, answer=answer))
        messages.append(own)
    return messages


class Replies:
    """The notes on the latest replies, which middleware listed before ours may rebuild."""

    def __init__(self) -> None:
        self._notes: OrderedDict[str | None, Note | None] = OrderedDict()

    def put(self, asked: Sequence[BaseMessage], note: Note | None) -> None:
        if asked:
            self._notes[asked[-1].id] = note
            if len(self._notes) > _MOST_CALLS:
                self._notes.popitem(last=False)

    def restored(self, messages: Sequence[BaseMessage]) -> list[BaseMessage]:
        """A run's last reply gets its note back. With none, no model call led to it."""
        messages = list(messages)
        at = next((at for at in reversed(range(len(messages))) if messages[at].type != "tool"), 0)
        if at and isinstance(reply := messages[at], AIMessage):
            note = self._notes.pop(messages[at - 1].id, None)
            if note_of(reply) is None:
                messages[at] = DIALECT.with_note(reply, note or Note(aside=True))
        return messages
