"""The server for many users: MCP over Streamable HTTP, and the JSON API."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware

from memloft import Loft, UsageError, limits
from memloft.hosting.health import health_route
from memloft_api.routes import api_routes, refuse
from memloft_api.spec import spec_route
from memloft_mcp.access import Access, RateLimit
from memloft_mcp.gate import Gate, without_port
from memloft_mcp.issuer import Issuer
from memloft_mcp.oauth import OAuth, is_loopback, metadata_routes
from memloft_mcp.server import MemloftServer

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]"}
_HOST = r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d+)?"


def http_app(
    loft: Loft,
    *,
    host: str = "127.0.0.1",
    user: str = "default",
    space: str | None = None,
    shared: Iterable[str] = (),
    allowed_hosts: Iterable[str] = (),
    allowed_origins: Iterable[str] = (),
    rate_limit: int = 1200,
    brief: bool = True,
    oauth: OAuth | None = None,
) -> Starlette:
    """An ASGI app with `/mcp`, `/v1` and `/health`. Each request's bearer token picks its user.

    Args:
        host: The address that you will serve it on. Any but a loopback one needs a token now.
        user: Whom the advice to issue a first token names.
        space: The space for tokens that name none.
        shared: Users whom every caller searches too, read-only.
        allowed_hosts: Further names that clients use for this server. Likewise.
        allowed_origins: The web pages that may call it, such as `https://app.example.com`.
        rate_limit: Requests a minute, for each user.
        brief: Give each client its user's brief, in the server's instructions.
        oauth: Your own issuer, whose tokens then work beside the store's.
    """
    shared = tuple(shared)
    # A bad name is refused now, and not at each request.
    loft.memory(user, space=space, shared=shared)
    hosts = {without_port(_checked(name, _HOST, "memory.example.com")) for name in allowed_hosts}
    origins = [
        _checked(origin, rf"[a-z][a-z0-9+.-]*://{_HOST}", "https://app.example.com")
        for origin in allowed_origins
    ]
    is_local = is_loopback(host) and hosts <= _LOOPBACK_NAMES
    if not (is_local or oauth or loft.tokens.list()):
        raise UsageError(
            "Other machines could reach this server, and the store has no token. "
            f"Run `memloft token issue {user}` first."
        )

    access = Access(loft, space, shared, RateLimit(rate_limit))
    app = MemloftServer(access.open, brief=brief).streamable_http_app(
        # With no sessions, none can be taken over, and none outlives its token.
        stateless_http=True,
        json_response=True,
        max_request_body_size=limits.REQUEST_BYTES,
        # The gate checks Host and Origin, ahead of the token and the body.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
    app.routes.extend([*api_routes(access.open), spec_route(), health_route(loft)])
    app.add_exception_handler(HTTPException, refuse)
    if oauth:
        app.routes.extend(metadata_routes(oauth))
        hosts.add(without_port(urlsplit(oauth.resource).netloc))
    app.add_middleware(
        Gate,
        access=access,
        issuer=Issuer(oauth) if oauth else None,
        hosts={*_LOOPBACK_NAMES, *hosts, f"[{host.lower()}]" if ":" in host else host.lower()},
        origins=origins,
    )
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            expose_headers=["Retry-After", "WWW-Authenticate"],
        )
    return app


def _checked(written: str, form: str, example: str) -> str:
    value = written.strip().lower().removesuffix("/")
    if not re.fullmatch(form, value):
        raise UsageError(f"{written!r:.80} cannot be allowed. Write it like {example}, with no *.")
    return value
