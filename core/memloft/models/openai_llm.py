"""The client for any OpenAI-compatible chat endpoint."""

import json
import os
import weakref
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from memloft import checks, forks
from memloft.errors import ModelError, UsageError
from memloft.messages import MessageLike, ToolCall, as_messages
from memloft.models.deadlines import stop_if_given_up, within
from memloft.models.llm import LLM, Reply, too_slow

if TYPE_CHECKING:
    from openai import OpenAI
    from openai.resources.chat import Completions

_LIMIT_NAMES = ("max_tokens", "max_completion_tokens")
_ADVICE = {
    401: "Check the key.",
    403: "Check that the key may use this model.",
    404: "Check the model's name, and the URL, which usually ends in /v1.",
}


class OpenAILLM:
    """A model behind an OpenAI-compatible endpoint. Nothing connects before the first call.

    Args:
        url: The endpoint's base, such as `http://localhost:11434/v1`.
        key: Left out for a server that needs none. `OPENAI_API_KEY` is never read.
        timeout: Seconds after which a call is given up, with all its attempts.
        retries: Further attempts after a lost connection, a rate limit or a server error.
        max_tokens_name: What the endpoint calls the limit on a reply. By default
            `max_completion_tokens` at api.openai.com, and `max_tokens` elsewhere.
        options: More fields for every request, such as `{"temperature": 0}`.
    """

    def __init__(
        self,
        url: str,
        model: str,
        key: str | None = None,
        *,
        timeout: float = 120,
        retries: int = 2,
        max_tokens_name: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.url = checks.name(url, "The LLM's URL").strip()
        if not self.url.lower().startswith(("http://", "https://")):
            raise UsageError(
                "The LLM's URL must start with http:// or https://, like http://localhost:11434/v1."
            )
        self.model = checks.name(model, "The LLM's model")
        self._key = checks.optional_name(key or None, "The LLM's key")
        self.timeout = timeout
        self._retries = checks.count(retries, "retries")
        self._at_openai = self.url.startswith("https://api.openai.com/")
        usual_name = "max_completion_tokens" if self._at_openai else "max_tokens"
        self._limit_name = checks.choice(
            max_tokens_name or usual_name, "max_tokens_name", _LIMIT_NAMES
        )
        self._options = checks.metadata(options, "options")
        # On a connection that both shared, a child could get its parent's answer.
        forks.renew_in_child(self, OpenAILLM._forget_client)

    def complete(
        self,
        messages: Sequence[MessageLike],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        """Answers a conversation, or raises `ModelError`."""
        import openai

        request: dict[str, Any] = {
            "model": self.model,
            "messages": [message.to_dict() for message in as_messages(messages)],
        }
        if tools:
            request["tools"] = list(tools)
        if schema is not None:
            shape = {"name": "reply", "schema": schema, "strict": _is_closed(schema)}
            request["response_format"] = {"type": "json_schema", "json_schema": shape}
        if max_tokens is not None:
            request[self._limit_name] = max_tokens
        try:
            send = partial(self._send, self._client.chat.completions, request)
            return within(self.timeout, send, too_slow(f"The LLM {self.model}", self.timeout))
        except openai.APIStatusError as error:
            advice = _ADVICE.get(error.status_code, "")
            raise ModelError(f"The LLM {self.model} refused: {error!s:.300} {advice}") from error
        except openai.OpenAIError as error:
            raise ModelError(
                f"The LLM {self.model} is out of reach: {error} Check its URL and its server."
            ) from error
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # The client hands on any reply with status 200 unchecked, even a web page.
            raise ModelError(
                f"The LLM {self.model} did not answer with a chat completion. Check its URL."
            ) from error

    def _send(self, completions: "Completions", request: dict[str, Any]) -> Reply:
        from openai.types.chat import ChatCompletion

        body = bytearray()
        # Piece by piece, to hang up on a reply that never ends.
        with completions.with_streaming_response.create(
            **request, extra_body=self._options
        ) as response:
            for piece in response.iter_bytes():
                stop_if_given_up()
                body += piece
        return _read(ChatCompletion.model_construct(**json.loads(body)))

    def _forget_client(self) -> None:
        vars(self).pop("_client", None)

    @cached_property
    def _client(self) -> "OpenAI":
        from openai import DefaultHttpxClient, Omit, OpenAI

        # Whatever is not given, the client takes from OPENAI_ variables and sends to any host.
        key = self._key or "none"
        headers: dict[str, Any] = {"Authorization": f"Bearer {key}"}
        if not self._at_openai:
            headers |= {"OpenAI-Organization": Omit(), "OpenAI-Project": Omit()}
        http = DefaultHttpxClient(event_hooks={"request": [lambda _: stop_if_given_up()]})
        weakref.finalize(self, http.close).atexit = False
        return OpenAI(
            base_url=self.url,
            api_key=key,
            default_headers=headers,
            timeout=self.timeout,
            http_client=http,
            max_retries=self._retries,
        )


def llm_from_environment() -> LLM | None:
    """The LLM that `MEMLOFT_LLM_URL`, `_MODEL` and `_KEY` name, or None if they name none."""
    url, model, key = (
        os.environ.get(f"MEMLOFT_LLM_{part}", "").strip() for part in ("URL", "MODEL", "KEY")
    )
    if not url and not model:
        return None
    if not url or not model:
        given, missing = ("URL", "MODEL") if url else ("MODEL", "URL")
        raise UsageError(
            f"MEMLOFT_LLM_{given} is set but MEMLOFT_LLM_{missing} is not. Set both, or neither."
        )
    try:
        options = json.loads(os.environ.get("MEMLOFT_LLM_OPTIONS", "").strip() or "{}")
    except ValueError as error:
        raise UsageError(f"MEMLOFT_LLM_OPTIONS must be a JSON object: {error}.") from error
    return OpenAILLM(url, model, key, options=checks.metadata(options, "MEMLOFT_LLM_OPTIONS"))


def _read(completion: Any) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    return Reply(
        text=choice.message.content or "",
        tool_calls=tuple(
            ToolCall.from_dict(call.to_dict(warnings=False))
            for call in choice.message.tool_calls or ()
        ),
        prompt_tokens=(usage and usage.prompt_tokens) or 0,
        completion_tokens=(usage and usage.completion_tokens) or 0,
        truncated=choice.finish_reason in ("length", "content_filter"),
    )


def _is_closed(schema: object) -> bool:
    """Whether every object requires all its properties and allows no more, as strict mode asks."""
    if isinstance(schema, list):
        return all(map(_is_closed, schema))
    if not isinstance(schema, Mapping):
        return True
    if schema.get("type") == "object" and (
        schema.get("additionalProperties") is not False
        or set(schema.get("required", ())) != set(schema.get("properties", ()))
    ):
        return False
    return all(map(_is_closed, schema.values()))
