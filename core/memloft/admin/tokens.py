"""Bearer tokens, which open one user's memory over HTTP, or for a service any user's."""

import builtins
import secrets
from hashlib import sha256

from memloft import checks
from memloft.errors import NotFoundError
from memloft.storage.tokens import Token, TokenTable
from memloft.types import Clock


class Tokens:
    """A store's bearer tokens, as `Loft.tokens` gives them. Only their hashes are stored."""

    def __init__(self, table: TokenTable, clock: Clock) -> None:
        self._table = table
        self._clock = clock

    def issue(
        self, user: str, *, space: str | None = None, label: str | None = None
    ) -> tuple[Token, str]:
        """A new token, and its secret, which cannot be had again.

        Args:
            space: The only space that it opens. By default it is not bound to one.
            label: A note of what it is for.
        """
        return self._issue(checks.name(user, "user"), space, label)

    def issue_service(
        self, *, space: str | None = None, label: str | None = None
    ) -> tuple[Token, str]:
        """Likewise for your own backend: it acts for whichever user a request to `/v1` names.

        Args:
            label: A note of what it is for. `space` is as for `issue`.
        """
        return self._issue(None, space, label)

    def _issue(self, user: str | None, space: str | None, label: str | None) -> tuple[Token, str]:
        token = Token(
            id=secrets.token_hex(6),
            user=user,
            space=checks.optional_name(space, "space"),
            label=checks.optional_name(label, "label"),
            issued=checks.time(self._clock(), "The clock's time"),
        )
        secret = f"memloft_{secrets.token_urlsafe(32)}"
        self._table.add(_hashed(secret), token)
        return token, secret

    def verify(self, secret: str) -> Token | None:
        """The token that has this secret, unless it was revoked.

        Args:
            secret: What a client sent as its bearer token.
        """
        return self._table.find(_hashed(secret))

    def revoke(self, id_or_secret: str) -> Token:
        """Ends a token at once, in every running server.

        Args:
            id_or_secret: The `id` of a `Token`, or its secret.
        """
        given = checks.string(id_or_secret, "id").strip()
        token = self.verify(given) or next((t for t in self.list() if t.id == given.lower()), None)
        if token is None:
            # What was given may be a mistyped secret, so it is not repeated.
            raise NotFoundError("No token has that id or secret. `memloft token list` lists them.")
        self._table.remove([token.id])
        return token

    def revoke_all(self, user: str) -> builtins.list[Token]:
        """Ends all of a user's tokens, and returns them."""
        tokens = self.list(checks.name(user, "user"))
        self._table.remove([token.id for token in tokens])
        return tokens

    def ever_issued(self) -> bool:
        """Whether this store has ever had a token."""
        return self._table.ever_used()

    def list(self, user: str | None = None) -> builtins.list[Token]:
        """The tokens in force, oldest first: everyone's, or one user's."""
        return [token for token in self._table.all().values() if user in (None, token.user)]


def _hashed(secret: str) -> str:
    # A secret is 256 random bits, so neither a salt nor a slow hash would add anything.
    return sha256(checks.string(secret, "secret").encode()).hexdigest()
