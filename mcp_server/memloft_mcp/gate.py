"""What an HTTP request must pass before its body is read: Host, Origin, token and rate."""

import logging
import math
import re
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextvars import ContextVar
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from memloft import StoreError, Token, Tokens
from memloft.hosting import health

logger = logging.getLogger(__name__)

admitted: ContextVar[Token] = ContextVar("admitted")
"""The token of the request at hand. Unset outside the gate."""


class _Refusal(Exception):
    def __init__(self, status: int, reason: str, headers: dict[str, str] | None = None) -> None:
        # As a JSON-RPC error, the reason reaches the client's user.
        body = {"jsonrpc": "2.0", "id": None, "error": {"code": -32000, "message": reason}}
        self.response = JSONResponse(body, status, headers)


class RateLimit:
    """Counts each caller's requests, and starts afresh every minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def wait(self, caller: str) -> int:
        """Counts a request, and returns the seconds until it would be allowed: 0 if it is."""
        now = self._clock()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + 60
        self._counts[caller] += 1
        return math.ceil(self._ends - now) if self._counts[caller] > self.per_minute else 0


@dataclass
class Gate:
    """ASGI middleware.

    Attributes:
        hosts: Lower-case names, without ports.
    """

    app: ASGIApp
    tokens: Tokens
    hosts: Collection[str]
    origins: Collection[str]
    rate: RateLimit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Load balancers ask for /health by address, and its answer holds nothing.
        if scope["type"] == "lifespan" or scope["path"] == health.PATH:
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        try:
            self._check_site(headers)
            token = await run_in_threadpool(self._authenticate, headers)
            self._check_rate(token)
        except _Refusal as refusal:
            logger.warning("Refused a request: %d", refusal.response.status_code)
            return await refusal.response(scope, receive, send)
        logger.info("Admitted a request with token %s", token.id)
        before = admitted.set(token)
        try:
            await self.app(scope, receive, send)
        finally:
            admitted.reset(before)

    def _check_site(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if without_port(host) not in self.hosts:
            raise _Refusal(
                421, "This server does not go by that Host. Its operator can add --allow-host."
            )
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", *self.origins):
            raise _Refusal(
                403, "Pages from that Origin may not call. The operator can add --allow-origin."
            )

    def _authenticate(self, headers: Headers) -> Token:
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        try:
            if scheme.lower() == "bearer" and (token := self.tokens.verify(secret.strip())):
                return token
        except StoreError as error:
            logger.error("%s", error)
            raise _Refusal(503, "Tokens cannot be checked. The server's log says why.") from error
        raise _Refusal(
            401,
            "Send a token in force as `Authorization: Bearer TOKEN`. "
            "The server's operator makes one with `memloft token issue`.",
            {"WWW-Authenticate": 'Bearer realm="memloft"'},
        )

    def _check_rate(self, token: Token) -> None:
        if seconds := self.rate.wait(token.user):
            raise _Refusal(
                429,
                f"The limit is {self.rate.per_minute:,} requests a minute for each user. "
                f"Try again in {seconds} s.",
                {"Retry-After": str(seconds)},
            )


def without_port(host: str) -> str:
    return re.sub(r":\d*$", "", host)
