"""Answers a request for an operation. Whose memory it may open is the server's to say."""

import json
import logging
import re
from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeAlias

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from memloft import MemloftError, Memory, ModelError, NotFoundError, UsageError, limits
from memloft.errors import TamperedError, describe
from memloft_api import shapes
from memloft_api.operations import PREFIX, Operation, erase, operations

logger = logging.getLogger(__name__)

OpenMemory: TypeAlias = Callable[[str | None, str | None], Memory]
"""Takes the request's `user` and `space`. It refuses with an `HTTPException`."""

_FLAWS_NAMED = 5
_LONGEST_REASON = 1_000


def api_routes(open_memory: OpenMemory) -> list[Route]:
    return [route(PREFIX, operation, open_memory) for operation in operations()]


def route(prefix: str, operation: Operation, open_memory: OpenMemory) -> Route:
    """Reads are posted too, which keeps users' words out of URLs, and so out of proxies' logs."""

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(_answer, operation, await _body(request), open_memory)

    return Route(f"{prefix}/{operation.name}", endpoint, methods=["POST"], name=operation.name)


def failure(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Response:
    return _response({"error": reason[:_LONGEST_REASON]}, status, headers)


async def refuse(request: Request, error: Any) -> Response:
    """An app's handler for `HTTPException`, so that every refusal has the same form."""
    hint = " The operations are POSTs, and /openapi.json lists them."
    is_lost = error.status_code in (404, 405) and f"{PREFIX}/" in request.scope["path"]
    return failure(
        error.status_code, f"{error.detail}.{hint}" if is_lost else error.detail, error.headers
    )


async def _body(request: Request) -> bytes:
    too_large = HTTPException(
        413, f"The body is over the limit of {limits.REQUEST_BYTES // limits.MIB} MiB. Split it."
    )
    if int(request.headers.get("content-length", 0)) > limits.REQUEST_BYTES:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.REQUEST_BYTES:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut short.") from None
    return bytes(body)


def _answer(operation: Operation, body: bytes, open_memory: OpenMemory) -> Response:
    try:
        result = _run(operation, _arguments(operation, body), open_memory)
        return result if isinstance(result, Response) else _response(result)
    except HTTPException:
        raise
    except NotFoundError as error:
        return failure(404, str(error))
    except UsageError as error:
        return failure(400, str(error))
    except TamperedError as error:
        return failure(409, str(error))
    except MemloftError as error:
        # A model's endpoint may quote the prompt.
        why = "A model failed." if isinstance(error, ModelError) else error
        logger.error("Could not answer %s. %s", operation.name, why)
        return failure(503, str(error))
    except Exception:
        logger.exception("Could not answer %s", operation.name)
        return failure(500, "Memloft failed unexpectedly. The server's log says why.")


def _arguments(operation: Operation, body: bytes) -> dict[str, Any]:
    try:
        # Pydantic's own parser refuses half an emoji, which JavaScript's `slice` often leaves.
        sent = json.loads(body.strip() or b"{}", parse_constant=_refuse_constant)
    except RecursionError:
        raise UsageError("The body is nested too deeply.") from None
    except ValueError as error:
        raise UsageError(f"The body is not JSON: {error}.") from None
    if not isinstance(sent, dict):
        raise UsageError("The body must be a JSON object, with the arguments by name.")
    try:
        return shapes.given(operation.request.model_validate(sent))
    except ValidationError as error:
        known = operation.request.model_fields
        listed = f" The fields are {', '.join(known)}." if sent.keys() - known.keys() else ""
        flaws = describe(error, most=_FLAWS_NAMED, whole="body")
        raise UsageError(f"{flaws}.{listed}") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is no JSON number")


def _run(operation: Operation, arguments: dict[str, Any], open_memory: OpenMemory) -> object:
    user, space = arguments.pop("user", None), arguments.pop("space", None)
    memory = open_memory(user, None if operation.crosses_spaces else space)
    if operation.function is erase and space is not None and memory.space is None:
        raise UsageError("erase removes all of a user's spaces. Leave space out, or call forget.")
    if operation.crosses_spaces and memory.space is not None:
        raise HTTPException(
            403, f"{operation.name} reaches all of a user's spaces, and this token works in one."
        )
    try:
        return operation.function(operation.part(memory), **arguments)
    except (UsageError, TamperedError) as error:
        error.args = (_with_field(str(error), arguments),)
        raise


def _with_field(reason: str, arguments: Mapping[str, Any]) -> str:
    """The core names most arguments. Of some, such as a list of ids, it only quotes the value."""
    if arguments.keys() & re.findall(r"\w+", reason):
        return reason
    suspects = [
        name
        for name, value in arguments.items()
        if len(arguments) == 1
        or (isinstance(value, list) and any(f"{each!r:.60}" in reason for each in value))
    ]
    return f"{suspects[0]}: {reason}" if suspects else reason


def _response(
    value: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    text = json.dumps(
        value, default=shapes.as_json, ensure_ascii=False, allow_nan=False, separators=(",", ":")
    )
    # A document may hold a lone surrogate, which this writes as JSON's own escape.
    return Response(text.encode(errors="backslashreplace"), status, headers, "application/json")
