"""The page's files and the JSON API, as one ASGI app."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from memloft import Loft, Memory, UsageError
from memloft.hosting.health import health_route
from memloft_api.routes import api_routes, refuse, route
from memloft_web.calls import PREFIX, page_calls
from memloft_web.guard import Guard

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
    calls = [route(PREFIX, call, open_memory) for call in page_calls(loft)]
    return Starlette(
        routes=[health_route(loft), *api_routes(open_memory), *calls, Mount("/", files)],
        middleware=[Middleware(Guard, key=key)],
        exception_handlers={HTTPException: refuse},
    )
