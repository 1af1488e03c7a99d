"""The page's files and its API, as one ASGI app."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from memloft import Loft, Memory, UsageError
from memloft.hosting.health import health_route
from memloft_web.api import CALLS
from memloft_web.calls import route
from memloft_web.guard import Guard

_BODY_BYTES = 8 * 2**20
_SHORTEST_KEY = 16


def web_app(loft: Loft, *, key: str, user: str = "default", space: str | None = None) -> Starlette:
    """The page, to be served on a loopback address and opened as `/#key=KEY`.

    Args:
        key: A random secret. Its holder can read and change every user's memory.
        user: With `space`, what the page shows first.
    """
    if len(key) < _SHORTEST_KEY:
        raise UsageError(f"key needs at least {_SHORTEST_KEY} characters. Use a random secret.")

    def choices(memory: Memory) -> object:
        """Whose memory is shown, and whose else could be."""
        return {
            "user": memory.user,
            "space": memory.space,
            "users": loft.users(),
            "spaces": loft.memory(memory.user).spaces(),
        }

    # Windows may register these as plain text, which a browser then refuses to use.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    first = loft.memory(user, space=space)
    files = StaticFiles(directory=Path(__file__).parent / "static", html=True)
    calls = [route(call, loft, first) for call in (choices, *CALLS)]
    return Starlette(
        routes=[health_route(loft), *calls, Mount("/", files)],
        middleware=[Middleware(Guard, key=key)],
        max_body_size=_BODY_BYTES,
    )
