"""What an HTTP request must pass before its body is read: Host, Origin, token and rate."""

import logging
import re
from collections.abc import Collection
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from memloft import StoreError
from memloft.hosting import health
from memloft_api import spec
from memloft_api.routes import failure
from memloft_mcp.access import Access, Caller, admitted
from memloft_mcp.issuer import Issuer
from memloft_mcp.oauth import challenge

logger = logging.getLogger(__name__)

_MCP_PATH = "/mcp"


@dataclass
class Gate:
    """ASGI middleware.

    Attributes:
        hosts: Lower-case names, without ports.
    """

    app: ASGIApp
    access: Access
    issuer: Issuer | None
    hosts: Collection[str]
    origins: Collection[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        # Load balancers ask for /health by address, and its answer holds nothing.
        if scope["type"] == "lifespan" or path == health.PATH:
            return await self.app(scope, receive, send)
        try:
            caller = await self._admit(path, Headers(scope=scope))
        except HTTPException as refusal:
            # A connector does not show its user why, so the operator must be able to see it.
            logger.warning("Refused a request: %d. %s", refusal.status_code, refusal.detail)
            return await _worded(refusal, path)(scope, receive, send)
        if caller is None:
            return await self.app(scope, receive, send)
        before = admitted.set(caller)
        try:
            await self.app(scope, receive, send)
        finally:
            admitted.reset(before)

    async def _admit(self, path: str, headers: Headers) -> Caller | None:
        """None for what only describes the server, which clients read before they have a token."""
        host = headers.get("host", "").lower()
        if without_port(host) not in self.hosts:
            raise HTTPException(
                421, "This server does not go by that Host. Its operator can add --allow-host."
            )
        if path == spec.PATH or path.startswith("/.well-known/"):
            return None
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", *self.origins):
            raise HTTPException(
                403, "Pages from that Origin may not call. The operator can add --allow-origin."
            )
        caller = await self._authenticate(headers)
        if caller.user is not None:
            self.access.rate.require(caller.user)
        elif path == _MCP_PATH:
            raise HTTPException(
                403, "A service token works only under /v1. MCP needs a user's own."
            )
        return caller

    async def _authenticate(self, headers: Headers) -> Caller:
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        # A JWT has dots, and the store's own tokens have none.
        if self.issuer and "." in secret:
            return await self._issuers_caller(self.issuer, secret)
        try:
            token = (
                await run_in_threadpool(self.access.loft.tokens.verify, secret) if secret else None
            )
        except StoreError as error:
            logger.error("%s", error)
            raise HTTPException(503, "Tokens cannot be checked. The log says why.") from error
        if token is None:
            oauth = self.issuer.oauth if self.issuer else None
            raise HTTPException(
                401,
                "Send a token in force as `Authorization: Bearer TOKEN`. "
                "The server's operator makes one with `memloft token issue`.",
                challenge(oauth, "invalid_token" if secret else None),
            )
        logger.info("Admitted a request with token %s", token.id)
        return Caller(token.user, token.space)

    async def _issuers_caller(self, issuer: Issuer, secret: str) -> Caller:
        user = await issuer.user_of(secret)
        if user in self.access.shared:
            raise HTTPException(403, "The token names a shared user, who is read-only.")
        logger.info("Admitted a request with a token of the OAuth issuer")
        return Caller(user)


def _worded(refusal: HTTPException, path: str) -> Response:
    if path.rstrip("/") != _MCP_PATH:
        return failure(refusal.status_code, refusal.detail, refusal.headers)
    # As a JSON-RPC error, the reason reaches the client's user.
    body = {"jsonrpc": "2.0", "id": None, "error": {"code": -32000, "message": refusal.detail}}
    return JSONResponse(body, refusal.status_code, refusal.headers)


def without_port(host: str) -> str:
    return re.sub(r":\d*$", "", host)
