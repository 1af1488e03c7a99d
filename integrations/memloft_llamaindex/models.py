"""LlamaIndex's LLMs and embedding models as Memloft's."""

import json
from collections.abc import Mapping, Sequence
from contextvars import Context
from typing import Any

from llama_index.core.base.llms.types import TextBlock, ToolCallBlock
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.llms import LLM, ChatMessage, ChatResponse
from llama_index.core.llms.function_calling import FunctionCallingLLM
from llama_index.core.tools import BaseTool, ToolMetadata, ToolOutput

from memloft import Message, ModelError, Reply, ToolCall, UsageError

# Providers differ in what they call the same thing.
_REASON_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_CUT_OFF = ("length", "max_tokens", "content_filter", "incomplete")


class LlamaIndexLLM:
    """A LlamaIndex LLM for `Loft(llm=…)`. A running agent does not see its calls.

    Args:
        model: Any LlamaIndex LLM.
    """

    def __init__(self, model: LLM) -> None:
        if not isinstance(model, LLM):
            raise UsageError(f"LlamaIndexLLM takes a LlamaIndex LLM, not {type(model).__name__}.")
        self.model = model

    @property
    def reasoning_tokens(self) -> int | None:
        """The model's own limit, or its lack of one, is the room that it has to think."""
        return 0 if getattr(self.model, "max_tokens", None) else None

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        prompt = [_chat_message(message) for message in messages]
        if schema is not None:
            request = f"Reply with only a JSON object valid under this schema: {json.dumps(schema)}"
            prompt.append(ChatMessage(request))
        model = self.model
        # A limit of the model's own may cover its thinking.
        limited = "max_tokens" in type(model).model_fields
        if limited and (getattr(model, "max_tokens", None) or 0) < (max_tokens or 0):
            # As a field, since the model knows what its provider calls that.
            model = model.model_copy(update={"max_tokens": max_tokens})
        # An agent's spans and event stream travel in context variables: start with none.
        return Context().run(_answer, model, prompt, tools)


class LlamaIndexEmbedder:
    """A LlamaIndex embedding model for `Loft(embedder=…)`.

    Args:
        model: Any LlamaIndex embedding model.
        name: What the store records, so as never to mix two models' vectors. By default the
            class and its model, with its size where it states one.
    """

    def __init__(self, model: BaseEmbedding, *, name: str | None = None) -> None:
        if not isinstance(model, BaseEmbedding):
            raise UsageError(
                f"LlamaIndexEmbedder takes a LlamaIndex embedding, not {type(model).__name__}."
            )
        size = getattr(model, "dimensions", None) or getattr(model, "embed_dim", None)
        parts = (type(model).__name__, model.model_name, size)
        self.name = name or ":".join(str(part) for part in parts if part)
        self.model = model

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return Context().run(self.model.get_text_embedding_batch, list(texts))


class _Described(ToolMetadata):
    """Metadata whose parameters are a given JSON Schema, where LlamaIndex expects a class."""

    def __init__(self, function: Mapping[str, Any]) -> None:
        super().__init__(function.get("description", ""), function["name"])
        self._parameters = function.get("parameters", {"type": "object", "properties": {}})

    def get_parameters_dict(self) -> dict[str, Any]:
        return dict(self._parameters)


class _Offered(BaseTool):
    """A tool that the model may ask for. Whoever called `complete` runs it."""

    def __init__(self, function: Mapping[str, Any]) -> None:
        self._metadata = _Described(function)

    @property
    def metadata(self) -> ToolMetadata:
        return self._metadata

    def __call__(self, input: Any) -> ToolOutput:
        raise ModelError(f"The LLM must return its call of {self._metadata.name}, not run it.")


def _answer(model: LLM, prompt: list[ChatMessage], tools: Sequence[Mapping[str, Any]]) -> Reply:
    if not tools:
        return _reply(model.chat(prompt), ())
    if not isinstance(model, FunctionCallingLLM):
        raise ModelError(f"{type(model).__name__} cannot call tools. Use one that can.")
    response = model.chat_with_tools(
        [_Offered(tool["function"]) for tool in tools],
        chat_history=prompt,
        allow_parallel_tool_calls=True,
    )
    chosen = model.get_tool_calls_from_response(response, error_on_no_tool_call=False)
    calls = (ToolCall(c.tool_id, c.tool_name, json.dumps(c.tool_kwargs)) for c in chosen)
    return _reply(response, tuple(calls))


def _chat_message(message: Message) -> ChatMessage:
    blocks: list[Any] = [TextBlock(text=message.content)] if message.content else []
    for call in message.tool_calls:
        arguments: Any
        try:
            arguments = json.loads(call.arguments)
        except ValueError:
            arguments = None
        given = arguments if isinstance(arguments, dict) else call.arguments
        blocks.append(ToolCallBlock(tool_call_id=call.id, tool_name=call.name, tool_kwargs=given))
    extra = {"tool_call_id": message.tool_call_id} if message.tool_call_id else {}
    return ChatMessage(role=message.role, blocks=blocks, additional_kwargs=extra)


def _reply(response: ChatResponse, calls: tuple[ToolCall, ...]) -> Reply:
    raw, usage = response.raw, _field(response.raw, "usage")
    ending = (_field(raw, "choices") or [raw])[0]
    return Reply(
        text=response.message.content or "",
        tool_calls=calls,
        prompt_tokens=_field(usage, "prompt_tokens", "input_tokens") or 0,
        completion_tokens=_field(usage, "completion_tokens", "output_tokens") or 0,
        truncated=str(_field(ending, *_REASON_KEYS)).lower().rpartition(".")[2] in _CUT_OFF,
    )


def _field(raw: object, *names: str) -> Any:
    """The first of these that a provider's raw reply has, be it a dict or an object."""
    found = (raw.get(n) if isinstance(raw, Mapping) else getattr(raw, n, None) for n in names)
    return next(filter(None, found), None)
