"""An OpenID issuer on loopback. The SDK's handlers check the registration, the code and PKCE."""

import secrets
import threading
import time
from contextlib import contextmanager

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from mcp.server.auth.provider import AuthorizationCode, construct_redirect_uri
from mcp.server.auth.routes import create_auth_routes
from mcp.server.auth.settings import ClientRegistrationOptions
from mcp.shared.auth import OAuthToken
from pydantic import AnyHttpUrl
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from serving import served_knowing_url

SCOPE = "memory:use"
_MAKERS = {
    "ES256": lambda: ec.generate_private_key(ec.SECP256R1()),
    "EdDSA": ed25519.Ed25519PrivateKey.generate,
    "RS256": lambda: rsa.generate_private_key(65537, 2048),
}


class Key:
    def __init__(self, algorithm="ES256"):
        self.algorithm, self.id = algorithm, secrets.token_hex(4)
        self.private = _MAKERS[algorithm]()

    def published(self):
        writer = jwt.get_algorithm_by_name(self.algorithm)
        return writer.to_jwk(self.private.public_key(), as_dict=True) | {"kid": self.id}

    def sign(self, claims):
        return jwt.encode(claims, self.private, self.algorithm, {"kid": self.id})


class MockIssuer:
    """Whoever comes to authorize is signed in as `subject`. Its keys wait for `answering`."""

    def __init__(self):
        self.keys, self.subject = [Key()], "ana"
        self.status, self.fetches = 200, 0
        self.answering = threading.Event()
        self.answering.set()
        self._clients, self._codes = {}, {}

    @contextmanager
    def served(self):
        with served_knowing_url(self._app):
            try:
                yield self
            finally:
                self.answering.set()

    def claims(self, audience, **changes):
        """A change to None leaves that claim out."""
        usual = {"iss": self.url, "sub": self.subject, "aud": audience, "scope": SCOPE}
        claims = usual | {"exp": time.time() + 600} | changes
        return {name: value for name, value in claims.items() if value is not None}

    def token(self, audience, **changes):
        return self.keys[-1].sign(self.claims(audience, **changes))

    def _app(self, url):
        self.url = url
        registration = ClientRegistrationOptions(enabled=True, default_scopes=[SCOPE])
        _, *flow = create_auth_routes(self, AnyHttpUrl(url), None, registration)
        own = [Route("/.well-known/openid-configuration", self._about), Route("/keys", self._keys)]
        return Starlette(routes=[*own, *flow])

    def _about(self, request):
        about = {
            "issuer": self.url,
            "jwks_uri": f"{self.url}/keys",
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "registration_endpoint": f"{self.url}/register",
            "response_types_supported": ["code"],
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["none"],
        }
        return JSONResponse(about, self.status)

    def _keys(self, request):
        self.fetches += 1
        self.answering.wait()
        return JSONResponse({"keys": [key.published() for key in self.keys]})

    async def register_client(self, client):
        self._clients[client.client_id] = client

    async def get_client(self, client_id):
        return self._clients.get(client_id)

    async def authorize(self, client, params):
        code = secrets.token_urlsafe()
        self._codes[code] = AuthorizationCode(
            code=code,
            client_id=client.client_id,
            expires_at=time.time() + 600,
            **params.model_dump() | {"scopes": params.scopes or []},
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, code):
        return self._codes.pop(code, None)

    async def exchange_authorization_code(self, client, code):
        """The audience and the scope are only what the client asked for."""
        token = self.token(code.resource, scope=" ".join(code.scopes))
        return OAuthToken(access_token=token, expires_in=600)
