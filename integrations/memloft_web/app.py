"""The page's files and the JSON API, as one ASGI app."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from memloft import Loft, Memory, UsageError
from memloft.hosting.health import health_route
from memloft_api.routes import api_routes, refuse, route
from memloft_web.calls import PREFIX, page_calls
from memloft_web.exporting import Exporter
from memloft_web.guard import Guard
from memloft_web.importing import Importer

_SHORTEST_KEY = 16


def web_app(loft: Loft, *, key: str, user: str = "default", space: str | None = None) -> Starlette:
    """The page, to be served on a loopback address and opened as `/#key=KEY`.

    Args:
        key: A random secret. Its holder can read and change every user's memory.
        user: With `space`, what the page shows first.
    """
    if len(key) < _SHORTEST_KEY:
        raise UsageError(f"key needs at least {_SHORTEST_KEY} characters. Use a random secret.")

    first = loft.memory(user, space=space)

    def open_memory(user: str | None, space: str | None) -> Memory:
        if user is None:
            return loft.memory(first.user, space=first.space if space is None else space)
        return loft.memory(user, space=space)

    # Windows may register these as plain text, which a browser then refuses to use.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    files = StaticFiles(directory=Path(__file__).parent / "static", html=True)
    importer, exporter = Importer(loft), Exporter(loft)
    calls = [route(PREFIX, each, open_memory) for each in page_calls(loft, importer, exporter)]
    calls.append(Route(f"{PREFIX}/import", importer.receive, methods=["POST"]))

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(importer.close)

    return Starlette(
        routes=[health_route(loft), *api_routes(open_memory), *calls, Mount("/", files)],
        middleware=[Middleware(Guard, key=key)],
        exception_handlers={HTTPException: refuse},
        lifespan=lifespan,
    )
