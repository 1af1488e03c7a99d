"""An OAuth issuer's public keys, found through its metadata and kept for a while."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

import httpx2
import jwt
from starlette.exceptions import HTTPException

from memloft import UsageError
from memloft_mcp.oauth import secure_url

logger = logging.getLogger(__name__)

# No HS256: with a shared secret, whoever can check a token can also make one.
ALGORITHMS = [
    "EdDSA",
    *(kind + bits for kind in ("RS", "PS", "ES") for bits in ("256", "384", "512")),
]
_SECONDS_TO_FETCH = 5
_SECONDS_TO_KEEP = 300
# Anyone can send a token that names an unknown key.
_SECONDS_BETWEEN_FETCHES = 5


class IssuerKeys:
    """Making it raises `UsageError` if the issuer answers, but cannot be used."""

    def __init__(self, issuer: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._issuer, self._clock = issuer, clock
        self._keys: list[jwt.PyJWK] = []
        self._stale_at = self._next_fetch = -math.inf
        # Anyone can send a token. Waiting for the issuer must not take up the shared threads.
        self._thread = ThreadPoolExecutor(1, "memloft-issuer")
        try:
            self._fetch()
        except httpx2.HTTPError as error:
            # The store's own tokens do not depend on it.
            logger.warning("The OAuth issuer is out of reach, and will be tried again: %r", error)

    async def find(self, key_id: object) -> jwt.PyJWK | None:
        """A key that is held never waits behind the search for another."""
        return self._held(key_id) or await asyncio.wrap_future(
            self._thread.submit(self._look_up, key_id)
        )

    def _look_up(self, key_id: object) -> jwt.PyJWK | None:
        if self._held(key_id) is None and self._clock() >= self._next_fetch:
            try:
                self._fetch()
            except (httpx2.HTTPError, UsageError) as error:
                logger.error("The OAuth issuer's keys cannot be had: %r", error)
            self._next_fetch = self._clock() + _SECONDS_BETWEEN_FETCHES
        if self._clock() >= self._stale_at:
            raise HTTPException(503, "The issuer's keys cannot be had. The server's log says why.")
        return self._held(key_id)

    def _held(self, key_id: object) -> jwt.PyJWK | None:
        if self._clock() >= self._stale_at:
            return None
        # An issuer with one key need not name it.
        named = [key for key in self._keys if key_id in (key.key_id, None)]
        return named[0] if named and (key_id or len(named) == 1) else None

    def _fetch(self) -> None:
        with httpx2.Client(timeout=_SECONDS_TO_FETCH) as client:
            published = _document(client, self._keys_url(client))
        try:
            keys = jwt.PyJWKSet.from_dict(published).keys
        except jwt.PyJWTError:
            raise UsageError(f"{self._issuer} publishes no usable key at its jwks_uri.") from None
        self._keys = [
            key
            for key in keys
            if key.public_key_use in ("sig", None) and key.algorithm_name in ALGORITHMS
        ]
        self._stale_at = self._clock() + _SECONDS_TO_KEEP

    def _keys_url(self, client: httpx2.Client) -> str:
        url = urlsplit(self._issuer.rstrip("/"))
        # OpenID Connect puts the well-known part after the issuer's path, and RFC 8414 before it.
        about = _document(client, f"{url.geturl()}/.well-known/openid-configuration") or _document(
            client, f"{url.scheme}://{url.netloc}/.well-known/oauth-authorization-server{url.path}"
        )
        if "jwks_uri" not in about:
            raise UsageError(
                f"{self._issuer} publishes no OpenID or OAuth metadata with a jwks_uri. "
                "Give the issuer's URL as its tokens' `iss` has it."
            )
        if about.get("issuer") != self._issuer:
            raise UsageError(
                f"The OAuth issuer {self._issuer} calls itself {about.get('issuer')!r:.200}. "
                "Give exactly that."
            )
        return str(secure_url(about["jwks_uri"], "The issuer's jwks_uri"))


def _document(client: httpx2.Client, url: str) -> dict[str, Any]:
    """Empty if there is none. An error that may pass is raised."""
    response = client.get(url)
    if response.is_server_error or response.status_code == 429:
        response.raise_for_status()
    try:
        found = response.json() if response.is_success else None
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}
