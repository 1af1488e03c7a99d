"""What the operator says of their OAuth issuer, and what clients are told in turn (RFC 9728)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, cast

from mcp.server.auth.routes import build_resource_metadata_url, create_protected_resource_routes
from pydantic import AnyHttpUrl, ValidationError
from starlette.routing import Route

from memloft import UsageError

_METADATA_PATH = "/.well-known/oauth-protected-resource"
# RFC 6749's characters, none of which can break out of a header's quotes.
_SCOPE = re.compile(r"[!#-\[\]-~]+")


@dataclass(frozen=True)
class OAuth:
    """Has `http_app` accept the signed access tokens (JWTs) of your own issuer too.

    Attributes:
        issuer: Its URL, exactly as in its tokens' `iss`.
        resource: This server's URL as clients reach it, such as `https://memory.example.com/mcp`.
        audience: What the tokens' `aud` must hold. By default `resource`.
        scopes: Those that a token must have, and that clients are told to ask for.
        user_claim: The claim that says who the user is.
        user_prefix: Put before that, so that no account there opens a user who was made here.
    """

    issuer: str
    resource: str
    audience: str | None = None
    scopes: Sequence[str] = ()
    user_claim: str = "sub"
    user_prefix: str = "oauth:"

    def __post_init__(self) -> None:
        secure_url(self.issuer, "The OAuth issuer")
        url = secure_url(self.resource, "The OAuth resource")
        if url.query is not None:
            raise UsageError("The OAuth resource is this server's URL. Leave out its `?` part.")
        given = [self.scopes] if isinstance(self.scopes, str) else self.scopes
        scopes = tuple(" ".join(given).split())
        if wrong := [each for each in scopes if not _SCOPE.fullmatch(each)]:
            raise UsageError(f"{wrong[0]!r:.80} is not an OAuth scope. Write it like memory:use.")
        if not self.user_claim or self.audience == "":
            raise UsageError("The OAuth audience and user claim cannot be empty. Leave them out.")
        # Clients ask for a token for the URL that they call, in this spelling.
        resource = str(url).rstrip("/").removesuffix("/mcp") + "/mcp"
        vars(self).update(resource=resource, scopes=scopes)


def secure_url(written: str, what: str) -> AnyHttpUrl:
    """Tokens and keys travel only over TLS, unless they stay on this machine."""
    try:
        url = AnyHttpUrl(written)
    except ValidationError:
        raise UsageError(f"{what} is not a URL. Write it like https://example.com.") from None
    if url.scheme != "https" and not is_loopback((url.host or "").strip("[]")):
        raise UsageError(f"{what} must start with https://, unless it is on this machine.")
    if url.username or url.password or url.fragment is not None:
        raise UsageError(f"{what} must have no password and no `#` part.")
    return url


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def metadata_routes(oauth: OAuth) -> list[Route]:
    """At the resource's own path, and at the root, where some clients look."""
    # As a URL object the issuer would gain a slash, and clients compare it letter for letter.
    issuers = cast(Any, [oauth.issuer])
    [own] = create_protected_resource_routes(
        AnyHttpUrl(oauth.resource), issuers, list(oauth.scopes) or None, "Memloft"
    )
    return [own, Route(_METADATA_PATH, own.endpoint, methods=own.methods)]


def challenge(oauth: OAuth | None, error: str | None = None) -> dict[str, str]:
    """The header that tells a client how to get a token."""
    parts = {"realm": "memloft", "error": error}
    if oauth:
        parts["resource_metadata"] = str(build_resource_metadata_url(AnyHttpUrl(oauth.resource)))
        parts["scope"] = " ".join(oauth.scopes)
    listed = ", ".join(f'{name}="{value}"' for name, value in parts.items() if value)
    return {"WWW-Authenticate": f"Bearer {listed}"}
