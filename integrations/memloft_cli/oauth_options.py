"""The options of `serve --http` that name an OAuth issuer."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from memloft import UsageError

if TYPE_CHECKING:
    from memloft_mcp import OAuth

# Each option's field of `OAuth`.
NAMES = {
    "oauth_issuer": "issuer",
    "oauth_resource": "resource",
    "oauth_audience": "audience",
    "oauth_scope": "scopes",
    "oauth_user_claim": "user_claim",
    "oauth_user_prefix": "user_prefix",
}

Issuer = Annotated[
    str | None, Option(metavar="URL", help="Accept this OAuth issuer's access tokens too.")
]
Resource = Annotated[
    str | None, Option(metavar="URL", help="This server's /mcp, as its clients reach it.")
]
Audience = Annotated[
    str | None, Option(metavar="TEXT", help="The tokens' `aud`, if it is not --oauth-resource.")
]
Scopes = Annotated[
    list[str] | None, Option(metavar="NAME", help="A scope that tokens must have. Repeatable.")
]
UserClaim = Annotated[
    str | None, Option(metavar="NAME", help="The claim that names the user. By default `sub`.")
]
UserPrefix = Annotated[
    str | None, Option(metavar="TEXT", help="Put before that name. By default `oauth:`.")
]


def chosen(options: Mapping[str, Any]) -> "OAuth | None":
    from memloft_mcp import OAuth

    given = {NAMES[name]: options[name] for name in NAMES if options[name] not in (None, (), [])}
    if given and not given.keys() >= {"issuer", "resource"}:
        raise UsageError(
            "OAuth needs both --oauth-issuer and --oauth-resource, which is this server's URL "
            "as its clients reach it, such as https://memory.example.com/mcp."
        )
    return OAuth(**given) if given else None
