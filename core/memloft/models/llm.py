"""The LLM protocol, and the two checked ways in which Memloft asks one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from memloft import telemetry
from memloft.errors import ModelError, describe
from memloft.messages import Message, ToolCall
from memloft.models.deadlines import within
from memloft.models.prompts import with_form
from memloft.models.replies import json_objects, without_thinking

REASONING_TOKENS = 8_000
_SECONDS_TO_ANSWER = 300
_TURNED_AWAY = (401, 402, 403, 404, 429, 500, 502, 503, 529)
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
    To each limit on a reply it adds 8,000 tokens for thinking, or the model's `reasoning_tokens`.
    If that is None, it sets no limit.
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
            max_tokens: The longest reply, with its thinking. None sets no limit.
        """
        ...


def ask_text(llm: LLM, messages: Sequence[Message], *, max_tokens: int | None = None) -> str:
    """A whole, non-empty answer from any LLM. Every failure becomes a `ModelError`.

    Args:
        max_tokens: What the answer needs. A model that does not think may use more.
    """
    return _whole(ask(llm, messages, max_tokens=max_tokens))


def ask_json(
    llm: LLM, messages: Sequence[Message], shape: type[_Shape], *, max_tokens: int | None = None
) -> _Shape:
    """An answer of the given shape from any LLM. Every failure becomes a `ModelError`."""
    schema = shape.model_json_schema()
    text = _whole(ask(llm, with_form(messages, schema), schema=schema, max_tokens=max_tokens))
    problems = []
    # Where the server ignores the schema, the answer follows any draft or explanation.
    for candidate in reversed(list(json_objects(text)) or [text]):
        try:
            return shape.model_validate_json(candidate)
        except ValidationError as error:
            problems.append(describe(error, most=3, whole="reply"))
    # The reply is left out of the message and the traceback: it may quote memories.
    raise ModelError(f"The LLM's reply is not a valid {shape.__name__} ({problems[0]}).")


def ask(
    llm: LLM,
    messages: Sequence[Message],
    *,
    schema: Mapping[str, Any] | None = None,
    max_tokens: int | None = None,
) -> Reply:
    """The reply without its thinking, which may be empty or cut off."""
    with telemetry.measured("llm") as span:
        if isinstance(model := getattr(llm, "model", None), str):
            span["gen_ai.request.model"] = model
        reply = _complete(llm, messages, schema, max_tokens)
        used = {"input": reply.prompt_tokens or 0, "output": reply.completion_tokens or 0}
        span.update({f"gen_ai.usage.{kind}_tokens": tokens for kind, tokens in used.items()})
        telemetry.note_tokens(used)
    return replace(reply, text=without_thinking(reply.text))


def _complete(
    llm: LLM, messages: Sequence[Message], schema: Mapping[str, Any] | None, max_tokens: int | None
) -> Reply:
    own = getattr(llm, "timeout", None)
    seconds = own if isinstance(own, int | float) and own > 0 else _SECONDS_TO_ANSWER
    call = partial(llm.complete, messages, schema=schema, max_tokens=reply_limit(llm, max_tokens))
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
    return reply


def reply_limit(llm: LLM, answer_tokens: int | None) -> int | None:
    """Providers count a model's thinking against the limit on its reply."""
    room = getattr(llm, "reasoning_tokens", REASONING_TOKENS)
    return answer_tokens + room if answer_tokens is not None and isinstance(room, int) else None


def was_turned_away(error: BaseException) -> bool:
    """Whether a failed call never reached a model, so that it cost nothing and may work later."""
    causes: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in causes:
        causes.append(cause)
        cause = cause.__cause__ or cause.__context__
    for each in causes:
        # The providers' own clients agree on this name.
        if isinstance(status := getattr(each, "status_code", None), int):
            return status in _TURNED_AWAY
        # As do httpx and requests.
        if type(each).__name__ == "ConnectTimeout":
            return True
    return any(isinstance(each, OSError) for each in causes) and not any(
        isinstance(each, TimeoutError) for each in causes
    )


def too_slow(who: str, seconds: float) -> str:
    return (
        f"{who} is out of reach: it gave no whole answer in {seconds:g} s. "
        "Check its server, or raise its `timeout`."
    )


def _whole(reply: Reply) -> str:
    if reply.truncated:
        raise ModelError(
            "The LLM ran out of tokens before it finished its reply. If it thinks at length, "
            "raise its `reasoning_tokens` or its own limit, or have it think less."
        )
    if not reply.text:
        raise ModelError("The LLM's reply is empty, or holds nothing but its thinking.")
    return reply.text
