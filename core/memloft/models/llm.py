"""The LLM protocol, and the two checked ways in which Memloft asks one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from memloft.errors import ModelError, describe
from memloft.messages import Message, ToolCall
from memloft.models.deadlines import within

_SECONDS_TO_ANSWER = 300
_Shape = TypeVar("_Shape", bound=BaseModel)


@dataclass(frozen=True)
class Reply:
    """What a model answered.

    Attributes:
        prompt_tokens: As the model counted them; 0 if it does not say. Likewise the next.
        truncated: The model ran out of tokens, so the text is not all that it meant to say.
    """

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    prompt_tokens: int = 0
    completion_tokens: int = 0
    truncated: bool = False

    @property
    def message(self) -> Message:
        """The reply as the next message of its conversation."""
        return Message("assistant", self.text, tool_calls=self.tool_calls)


class LLM(Protocol):
    """A chat model. It may be called from several threads at once.

    Memloft waits five minutes for an answer, or the seconds in its `timeout` if it has one.
    """

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        """Answers a conversation.

        Args:
            tools: What the model may call, in OpenAI's function format.
            schema: A JSON Schema that the reply's text should follow.
        """
        ...


def ask_text(llm: LLM, messages: Sequence[Message], *, max_tokens: int | None = None) -> str:
    """A whole, non-empty answer from any LLM. Every failure becomes a `ModelError`."""
    return _ask(llm, messages, None, max_tokens)


def ask_json(
    llm: LLM, messages: Sequence[Message], shape: type[_Shape], *, max_tokens: int | None = None
) -> _Shape:
    """An answer of the given shape from any LLM. Every failure becomes a `ModelError`."""
    text = _ask(llm, messages, shape.model_json_schema(), max_tokens)
    # Models whose server ignores the schema tend to put the object in a code fence.
    text = text.removeprefix("```json").removeprefix("```").removesuffix("```")
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        # The reply is left out of the message and the traceback: it may quote memories.
        problems = describe(error, most=3, whole="reply")
        raise ModelError(f"The LLM's reply is not a valid {shape.__name__} ({problems}).") from None


def too_slow(who: str, seconds: float) -> str:
    return (
        f"{who} is out of reach: it gave no whole answer in {seconds:g} s. "
        "Check its server, or raise its `timeout`."
    )


def _ask(
    llm: LLM, messages: Sequence[Message], schema: Mapping[str, Any] | None, max_tokens: int | None
) -> str:
    own = getattr(llm, "timeout", None)
    seconds = own if isinstance(own, int | float) and own > 0 else _SECONDS_TO_ANSWER
    call = partial(llm.complete, messages, schema=schema, max_tokens=max_tokens)
    try:
        reply: object = within(seconds, call, too_slow("The LLM", seconds))
    except ModelError:
        raise
    except Exception as error:  # A user's LLM may raise anything.
        raise ModelError(f"The LLM failed: {error!r}") from error
    if not isinstance(reply, Reply) or not isinstance(reply.text, str):
        raise ModelError(
            "An LLM's complete() must return a memloft.Reply whose text is a string, "
            f"but this one returned {type(reply).__name__}."
        )
    if reply.truncated:
        raise ModelError("The LLM ran out of tokens before it finished its reply.")
    if not reply.text.strip():
        raise ModelError("The LLM's reply is empty.")
    return reply.text.strip()
