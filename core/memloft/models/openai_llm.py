"""The client for any OpenAI-compatible chat endpoint."""

import json
import os
import weakref
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from memloft import checks, forks
from memloft.errors import ModelError, UsageError
from memloft.messages import MessageLike, ToolCall, as_messages
from memloft.models.deadlines import stop_if_given_up, within
from memloft.models.llm import LLM, REASONING_TOKENS, Reply, too_slow

if TYPE_CHECKING:
    from openai import OpenAI
    from openai.resources.chat import Completions

_LIMIT_NAMES = ("max_tokens", "max_completion_tokens")
_TIMEOUT = 120
# Well within a call's time, so that a lost network is told from a slow model.
_SECONDS_TO_CONNECT = 10
_ADVICE = {
    401: "Check the key.",
    403: "Check that the key may use this model.",
    404: "Check the model's name, and the URL, which usually ends in /v1.",
}


class _ErrorBody(ModelError):
    def __init__(self, message: str, status_code: object = None) -> None:
        super().__init__(message)
        self.status_code = status_code


class OpenAILLM:
    """A model behind an OpenAI-compatible endpoint. Nothing connects before the first call.

    Args:
        url: The endpoint's base, such as `http://localhost:11434/v1`. A query is kept.
        model: The endpoint's name for the model.
        key: Left out for a server that needs none. `OPENAI_API_KEY` is never read.
        timeout: Seconds after which a call is given up, with all its attempts.
        retries: Further attempts after a lost connection, a rate limit or a server error.
        max_tokens_name: What the endpoint calls the limit on a reply. By default
            whichever of `max_tokens` and `max_completion_tokens` it accepts.
        reasoning_tokens: Room to think, which Memloft adds to the limit on each reply.
        options: More fields for every request, such as `{"temperature": 0}`.
    """

    def __init__(
        self,
        url: str,
        model: str,
        key: str | None = None,
        *,
        timeout: float = _TIMEOUT,
        retries: int = 2,
        max_tokens_name: str | None = None,
        reasoning_tokens: int = REASONING_TOKENS,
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
        self.reasoning_tokens = checks.count(reasoning_tokens, "reasoning_tokens")
        try:
            self._address = urlsplit(self.url)
        except ValueError as error:
            raise UsageError(f"The LLM's URL cannot be read: {error}.") from error
        self._host = f".{self._address.hostname}"
        self._at_openai = self._host.endswith(".api.openai.com")
        self._options = checks.metadata(options, "options")
        self._limit_names = list(_LIMIT_NAMES[:: -1 if self._at_openai else 1])
        if max_tokens_name:
            self._limit_names = [checks.choice(max_tokens_name, "max_tokens_name", _LIMIT_NAMES)]
        if self._options.keys() & _LIMIT_NAMES:
            self._limit_names = []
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
        try:
            send = partial(self._send_limited, self._client.chat.completions, request, max_tokens)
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

    def _send_limited(
        self, completions: "Completions", request: dict[str, Any], limit: int | None
    ) -> Reply:
        """Endpoints refuse a limit by the wrong name, or one beyond a small model's context."""
        import openai

        for name in self._limit_names if limit is not None else ():
            try:
                reply = self._send(completions, {**request, name: limit})
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if "tokens" not in str(error):
                    raise
            else:
                self._limit_names = sorted(self._limit_names, key=lambda each: each != name)
                return reply
        return self._send(completions, request)

    def _send(self, completions: "Completions", request: dict[str, Any]) -> Reply:
        body = bytearray()
        # Piece by piece, to hang up on a reply that never ends.
        with completions.with_streaming_response.create(
            **request, extra_body=self._options
        ) as response:
            for piece in response.iter_bytes():
                stop_if_given_up()
                body += piece
        return _read(json.loads(body), f"The LLM {self.model}")

    def _is_at_base_url(self) -> bool:
        """Whether this is the gateway that the `OPENAI_` variables were set for."""
        origin = f"{self._address.scheme}://{self._address.netloc}/"
        return f"{os.environ.get('OPENAI_BASE_URL', '')}/".startswith(origin)

    def _forget_client(self) -> None:
        vars(self).pop("_client", None)

    @cached_property
    def _client(self) -> "OpenAI":
        from openai import DefaultHttpxClient, Omit, OpenAI, Timeout

        # Whatever is not given, the client takes from OPENAI_ variables and sends to any host.
        key = self._key or "none"
        headers: dict[str, Any] = {"Authorization": f"Bearer {key}"}
        if not self._at_openai:
            headers |= {"OpenAI-Organization": Omit(), "OpenAI-Project": Omit()}
        if not (self._at_openai or self._is_at_base_url()):
            lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
            names = (line.split(":")[0].strip() for line in lines if ":" in line)
            headers |= {name: Omit() for name in names if name.lower() != "authorization"}
        if self._host.endswith(".azure.com"):
            headers["api-key"] = key
        # Azure's portal shows the whole address of a deployment.
        path = self._address.path.rstrip("/").removesuffix("/chat/completions")
        http = DefaultHttpxClient(event_hooks={"request": [lambda _: stop_if_given_up()]})
        weakref.finalize(self, http.close).atexit = False
        return OpenAI(
            base_url=self._address._replace(path=path, query="", fragment="").geturl(),
            default_query=dict(parse_qsl(self._address.query)),
            api_key=key,
            default_headers=headers,
            timeout=Timeout(self.timeout, connect=_SECONDS_TO_CONNECT),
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
    return OpenAILLM(
        url,
        model,
        key,
        timeout=_number("MEMLOFT_LLM_TIMEOUT", _TIMEOUT) or _TIMEOUT,
        reasoning_tokens=_number("MEMLOFT_LLM_REASONING_TOKENS", REASONING_TOKENS),
        options=checks.metadata(options, "MEMLOFT_LLM_OPTIONS"),
    )


def _number(variable: str, default: int) -> int:
    given = os.environ.get(variable, "").strip()
    if given and not given.isdecimal():
        raise UsageError(f"{variable} must be a whole number, not {given!r:.60}.")
    return int(given or default)


def _read(completion: Any, who: str) -> Reply:
    # Gateways report an upstream failure with status 200.
    choices = completion.get("choices")
    if error := completion.get("error") or (choices and choices[0].get("error")):
        cause = error.get("message", error) if isinstance(error, Mapping) else error
        code = error.get("code") if isinstance(error, Mapping) else None
        raise _ErrorBody(f"{who} answered with an error: {cause!s:.300}", code)
    if choices == []:
        raise ModelError(f"{who} answered with no choices. A content filter may have stopped it.")
    message, ending = choices[0]["message"], choices[0].get("finish_reason")
    # Its reason is left out: it may quote memories.
    if message.get("refusal") or ending == "refusal":
        raise ModelError(f"{who} declined to answer.")
    if ending == "content_filter":
        raise ModelError(f"{who} was stopped by its provider's content filter.")
    content, usage = message.get("content") or "", completion.get("usage") or {}
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    if not isinstance(content, str):
        raise TypeError("Its content is no text.")
    return Reply(
        text=content,
        tool_calls=tuple(map(ToolCall.from_dict, message.get("tool_calls") or ())),
        prompt_tokens=int(usage.get("prompt_tokens") or 0),
        completion_tokens=int(usage.get("completion_tokens") or 0),
        truncated=ending == "length",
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
