"""LangChain's chat models and embeddings as Memloft's."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from typing import Any

from langchain_core.embeddings import Embeddings
from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.runnables import Runnable

from memloft import Message, ModelError, Reply, ToolCall, UsageError

# Providers differ in what they call the same thing.
_LIMIT_FIELDS = ("max_tokens", "max_output_tokens", "num_predict")
_REASON_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_CUT_OFF = ("length", "max_tokens", "content_filter", "incomplete")
_MODEL_FIELDS = ("model", "model_name", "model_id", "dimensions", "size")


class LangChainLLM:
    """A LangChain chat model for `Loft(llm=…)`. A running agent does not see its calls.

    The model may be wrapped, as by `with_retry` or `with_fallbacks`.

    Args:
        model: What `init_chat_model` returns.
    """

    def __init__(self, model: Runnable[Any, AIMessage]) -> None:
        if not isinstance(model, Runnable) or isinstance(model, BaseLLM):
            raise UsageError(
                "LangChainLLM takes a chat model, as init_chat_model(name) returns, "
                f"not {type(model).__name__}."
            )
        self.model = model

    @property
    def reasoning_tokens(self) -> int | None:
        """The model's own limit, or its lack of one, is the room that it has to think."""
        return 0 if any(self._limits().values()) else None

    def _limits(self) -> dict[str, int | None]:
        fields = type(self.model).model_fields if isinstance(self.model, BaseChatModel) else {}
        return {name: getattr(self.model, name) for name in _LIMIT_FIELDS if name in fields}

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        model = self.model
        if isinstance(model, BaseChatModel) and max_tokens is not None:
            # A limit of the model's own may cover its thinking. Ollama's -1 stands for none.
            low = [name for name, own in self._limits().items() if 0 <= (own or 0) < max_tokens]
            model = model.model_copy(update=dict.fromkeys(low, max_tokens))
        prompt = convert_to_messages([message.to_dict() for message in messages])
        # An agent's stream and callbacks travel in context variables: start with none.
        return Context().run(_answer, model, prompt, tools, schema)


class LangChainEmbedder:
    """LangChain embeddings for `Loft(embedder=…)`.

    Args:
        embeddings: Any LangChain `Embeddings`.
        name: What the store records, so as never to mix two models' vectors. By default the
            class, with its model and size where it states them.
    """

    def __init__(self, embeddings: Embeddings, *, name: str | None = None) -> None:
        if not isinstance(embeddings, Embeddings):
            raise UsageError(
                f"LangChainEmbedder takes LangChain Embeddings, not {type(embeddings).__name__}."
            )
        stated = (getattr(embeddings, field, None) for field in _MODEL_FIELDS)
        parts = [str(each) for each in stated if isinstance(each, str | int)]
        self.name = name or ":".join([type(embeddings).__name__, *parts])
        self.embeddings = embeddings

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return Context().run(self.embeddings.embed_documents, list(texts))


def _answer(
    model: Any,
    prompt: list[BaseMessage],
    tools: Sequence[Mapping[str, Any]],
    schema: Mapping[str, Any] | None,
) -> Reply:
    if schema is not None and not tools and isinstance(model, BaseChatModel):
        # A model without structured output is asked in words instead, as is one that thinks,
        # cannot be made to call the schema's tool, and has not.
        with suppress(NotImplementedError, OutputParserException):
            shaped = model.with_structured_output({"title": "reply", **schema}, include_raw=True)
            result: Any = shaped.invoke(prompt)
            # LangChain's parser would take a draft from the thinking, or complete a cut-off text.
            if result["parsed"] is None or not result["raw"].tool_calls:
                return _reply(result["raw"])
            return _reply(result["raw"], json.dumps(result["parsed"], ensure_ascii=False))
    if schema is not None:
        request = f"Reply with only a JSON object that follows this schema: {json.dumps(schema)}"
        prompt = [*prompt, *convert_to_messages([request])]
    if tools and not hasattr(model, "bind_tools"):
        raise ModelError(f"{type(model).__name__} cannot be given tools. Pass the bare chat model.")
    bound = model.bind_tools([dict(tool) for tool in tools]) if tools else model
    return _reply(bound.invoke(prompt))


def _reply(message: AIMessage, structured: str | None = None) -> Reply:
    usage: Mapping[str, Any] = message.usage_metadata or {}
    # Some providers give structured output as a tool call, which is not one for the caller.
    calls = [] if structured else [*message.tool_calls, *message.invalid_tool_calls]
    reasons = (str(message.response_metadata.get(key)).lower() for key in _REASON_KEYS)
    return Reply(
        text=structured or str(message.text),
        tool_calls=tuple(ToolCall.from_dict(call) for call in calls),
        prompt_tokens=usage.get("input_tokens", 0),
        completion_tokens=usage.get("output_tokens", 0),
        truncated=any(reason in _CUT_OFF for reason in reasons),
    )
