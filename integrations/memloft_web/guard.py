"""Keeps other sites, and other accounts on this machine, away from the memory."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memloft_api.routes import failure

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Deleted text must not live on in the browser's cache.
    "Cache-Control": "no-store",
}


@dataclass
class Guard:
    """ASGI middleware. The key travels in a header: a cookie would go to every local port."""

    app: ASGIApp
    key: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self.app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not _LOOPBACK_HOST.fullmatch(host):
            return failure(421, "This page answers only as 127.0.0.1 or localhost.")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return failure(403, "Other sites may not use this page.")
        # The files and /health hold no memory. Everything that does is a POST.
        is_file = scope["method"] in ("GET", "HEAD")
        sent = headers.get("authorization", "").encode()
        if not (is_file or secrets.compare_digest(sent, f"Bearer {self.key}".encode())):
            return failure(401, "Open the link that `memloft ui` printed. Each run has its own.")
        return None
