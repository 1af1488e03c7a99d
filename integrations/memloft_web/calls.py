"""Turns a function of a `Memory` into a route."""

from collections.abc import Callable
from datetime import timedelta, timezone
from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, validate_call
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from memloft import Loft, MemloftError, Memory, NotFoundError, UsageError
from memloft.errors import describe

Call: TypeAlias = Callable[..., object]
"""Takes a `Memory`, then keyword arguments from the page, and returns JSON values."""


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    user: str | None = None
    space: str | None = None
    arguments: dict[str, Any] = {}
    # The browser's. With it, the call gets `now`: the user's day may not be the server's.
    utc_offset_minutes: Annotated[int, Field(gt=-24 * 60, lt=24 * 60)] | None = None


def route(call: Call, loft: Loft, default: Memory) -> Route:
    """`POST /api/NAME`. Reads are posted too, which keeps users' words out of URLs."""
    checked = validate_call(config=ConfigDict(strict=True, arbitrary_types_allowed=True))(call)

    def answer(content: bytes) -> JSONResponse:
        try:
            body = _Body.model_validate_json(content)
            memory = default if body.user is None else loft.memory(body.user, space=body.space)
            if body.utc_offset_minutes is not None:
                zone = timezone(timedelta(minutes=body.utc_offset_minutes))
                body.arguments["now"] = loft.services.scope(memory.user).now().astimezone(zone)
            return JSONResponse(checked(memory, **body.arguments))
        except ValidationError as error:
            return failure(400, f"{describe(error, whole='body')}.")
        except NotFoundError as error:
            return failure(404, str(error))
        except UsageError as error:
            return failure(400, str(error))
        except MemloftError as error:
            return failure(503, str(error))

    async def endpoint(request: Request) -> JSONResponse:
        return await run_in_threadpool(answer, await request.body())

    return Route(f"/api/{call.__name__}", endpoint, methods=["POST"])


def failure(status: int, reason: str) -> JSONResponse:
    return JSONResponse({"error": reason}, status)
