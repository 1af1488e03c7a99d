"""OpenAI's chat completions in front of any LLMs, for trying an adapter on one's own machine."""

import secrets
import time
import uuid
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from memloft.errors import UsageError, describe
from memloft.messages import as_messages
from memloft.models.llm import LLM, Reply

MOST_BYTES = 2**20


class _Function(BaseModel):
    name: str
    description: str = ""
    parameters: dict[str, Any] = {}


class _Tool(BaseModel):
    type: Literal["function"] = "function"
    function: _Function


class _Chat(BaseModel):
    model: str
    messages: list[dict[str, Any]] = Field(min_length=1)
    tools: list[_Tool] | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)
    stream: bool | None = None


def chat_app(models: Mapping[str, LLM], *, key: str | None = None) -> Starlette:
    """Serves each LLM under its name, and answers to loopback names alone.

    Args:
        models: The LLMs, by the names that requests ask for.
        key: What each request must send as its bearer token. With none, add a check of your own.
    """

    async def complete(request: Request) -> JSONResponse:
        given = request.headers.get("authorization", "").encode()
        if key is not None and not secrets.compare_digest(given, f"Bearer {key}".encode()):
            message = "Send this server's key as a bearer token: set MEMLOFT_LLM_KEY to it."
            return JSONResponse(
                {"error": {"message": message}}, 401, {"WWW-Authenticate": "Bearer"}
            )
        try:
            chat = _Chat.model_validate_json(await _body(request))
            if chat.model not in models:
                raise UsageError(f"There is no such model. Ask for one of: {', '.join(models)}.")
            if chat.stream:
                raise UsageError("This server does not stream. Send stream=false.")
            reply = await run_in_threadpool(
                models[chat.model].complete,
                as_messages(chat.messages),
                tools=[tool.model_dump() for tool in chat.tools or ()],
                max_tokens=chat.max_completion_tokens or chat.max_tokens,
            )
        except (UsageError, ValidationError) as error:
            message = f"{describe(error)}." if isinstance(error, ValidationError) else str(error)
            return JSONResponse({"error": {"message": message}}, status_code=400)
        return JSONResponse(_completion(chat.model, reply))

    return Starlette(
        routes=[Route("/v1/chat/completions", complete, methods=["POST"])],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
    )


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise UsageError(f"The request is over the limit of {MOST_BYTES:,} bytes.")
    return body


def _completion(model: str, reply: Reply) -> dict[str, Any]:
    reason = "length" if reply.truncated else "tool_calls" if reply.tool_calls else "stop"
    return {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": model,
        "choices": [{"index": 0, "message": reply.message.to_dict(), "finish_reason": reason}],
        "usage": {
            "prompt_tokens": reply.prompt_tokens,
            "completion_tokens": reply.completion_tokens,
            "total_tokens": reply.prompt_tokens + reply.completion_tokens,
        },
    }
