"""An LLM that plays a script, for tests."""

import json
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeAlias

from memloft.errors import ModelError, UsageError
from memloft.messages import Message, MessageLike, ToolCall, as_messages
from memloft.models.llm import Reply
from memloft.models.tokens import count_tokens


@dataclass(frozen=True)
class Request:
    """What a `ScriptedLLM` was asked."""

    messages: list[Message]
    tools: list[Mapping[str, Any]]
    schema: Mapping[str, Any] | None
    max_tokens: int | None

    @property
    def text(self) -> str:
        """The content of all the messages, to search in."""
        return "\n".join(message.content for message in self.messages)


Answer: TypeAlias = str | Mapping[str, Any] | ToolCall | Sequence[ToolCall] | Reply | Exception
Step: TypeAlias = Answer | Callable[[Request], Answer]


class ScriptedLLM:
    """Answers each call with the next step of a script.

    A step is a text, a dict (sent as JSON), one `ScriptedLLM.tool_call(...)` or a list of them,
    a `Reply`, an exception to raise, or a function from the request to any of those.

    Args:
        steps: The answers, in order.
        then: The step for all further calls. Without it, they raise `ModelError`.

    Attributes:
        calls: The requests so far, in order.
    """

    def __init__(self, *steps: Step, then: Step | None = None) -> None:
        """`then` answers every call after the last step. Without it, such a call fails."""
        self.calls: list[Request] = []
        self._steps = deque(steps)
        self._then = then
        self._call_numbers = count(1)
        self._lock = threading.Lock()

    @staticmethod
    def tool_call(name: str, /, **arguments: Any) -> ToolCall:
        """A step that calls a tool. The call gets its id when it is played.

        Args:
            name: The tool to call.
            arguments: Its arguments.
        """
        return ToolCall("", name, json.dumps(arguments, ensure_ascii=False))

    @property
    def leftovers(self) -> list[Step]:
        """The steps that have not been played."""
        with self._lock:
            return list(self._steps)

    def complete(
        self,
        messages: Sequence[MessageLike],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        request = Request(as_messages(messages), list(tools), schema, max_tokens)
        with self._lock:
            self.calls.append(request)
            step = self._steps.popleft() if self._steps else self._then
            if step is None:
                raise ModelError(f"The script has no step for call {len(self.calls)}. Add one.")
        reply = _as_reply(step(request) if callable(step) else step)
        return replace(
            reply,
            tool_calls=tuple(
                replace(call, id=call.id or f"call_{next(self._call_numbers)}")
                for call in reply.tool_calls
            ),
            prompt_tokens=reply.prompt_tokens or count_tokens(request.text),
            completion_tokens=reply.completion_tokens or count_tokens(reply.text),
        )


def _as_reply(answer: object) -> Reply:
    match answer:
        case Exception():
            raise answer
        case Reply():
            return answer
        case str():
            return Reply(answer)
        case Mapping():
            return Reply(json.dumps(dict(answer), ensure_ascii=False))
        case ToolCall():
            return Reply(tool_calls=(answer,))
        case list() | tuple() if all(isinstance(call, ToolCall) for call in answer):
            return Reply(tool_calls=tuple(answer))
    raise UsageError(
        "A step must be a text, a dict, tool calls, a Reply or an exception, "
        f"not {answer!r:.60}. Give each step as an argument of its own."
    )
