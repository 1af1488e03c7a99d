"""Checks an access token of the operator's OAuth issuer, and says whose memory it opens."""

import time
from typing import Any

import jwt
from starlette.exceptions import HTTPException

from memloft import UsageError, checks
from memloft_mcp.issuer_keys import ALGORITHMS, IssuerKeys
from memloft_mcp.oauth import OAuth, challenge

_SECONDS_OF_CLOCK_SKEW = 60
_UNSIGNED = "is not signed by the issuer"
_FAULTS = {
    jwt.ExpiredSignatureError: "has expired",
    jwt.ImmatureSignatureError: "is not valid yet",
    jwt.InvalidAudienceError: "is for another audience",
    jwt.InvalidIssuerError: "is from another issuer",
    jwt.MissingRequiredClaimError: "lacks one of the claims iss, aud and exp",
    jwt.exceptions.InvalidSubjectError: "has a sub that is no string",
}


class Issuer:
    def __init__(self, oauth: OAuth) -> None:
        self.oauth = oauth
        self._keys = IssuerKeys(oauth.issuer)

    async def user_of(self, token: str) -> str:
        """It refuses with an `HTTPException`."""
        claims = await self._claims(token)
        oauth = self.oauth
        if missing := [each for each in oauth.scopes if each not in _scopes(claims)]:
            reason = f"The token lacks the scope {missing[0]}."
            raise HTTPException(403, reason, challenge(oauth, "insufficient_scope"))
        # Anyone can type another's address into their own account.
        if oauth.user_claim == "email" and claims.get("email_verified") is not True:
            raise self._invalid("does not say that its email is verified")
        try:
            who = checks.name(claims.get(oauth.user_claim), "claim")
            return checks.name(oauth.user_prefix + who, "user")
        except UsageError:
            raise self._invalid(f"names no user in its claim {oauth.user_claim}") from None

    async def _claims(self, token: str) -> dict[str, Any]:
        try:
            header = jwt.get_unverified_header(token)
            is_signed = header.get("alg") in ALGORITHMS
            if not (is_signed and (key := await self._keys.find(header.get("kid")))):
                raise self._invalid(_UNSIGNED)
            claims = jwt.decode(
                token,
                key,
                ALGORITHMS,
                audience=self.oauth.audience or [self.oauth.resource, f"{self.oauth.resource}/"],
                issuer=self.oauth.issuer,
                leeway=_SECONDS_OF_CLOCK_SKEW,
                options={"require": ["iss", "aud", "exp"]},
            )
        except jwt.PyJWTError as error:
            raise self._invalid(_FAULTS.get(type(error), _UNSIGNED)) from None
        # The leeway is for a new token from a clock that runs ahead. An old one gets none.
        if float(claims["exp"]) <= time.time():
            raise self._invalid(_FAULTS[jwt.ExpiredSignatureError])
        return claims

    def _invalid(self, fault: str) -> HTTPException:
        return HTTPException(401, f"The token {fault}.", challenge(self.oauth, "invalid_token"))


def _scopes(claims: dict[str, Any]) -> list[object]:
    """RFC 9068 has a string in `scope`. Some issuers have a string or a list in `scp`."""
    held = claims.get("scope", claims.get("scp"))
    return list(held.split() if isinstance(held, str) else held if isinstance(held, list) else ())
