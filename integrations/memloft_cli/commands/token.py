from typing import Annotated

import typer
from typer import Argument, Option

from memloft import Loft, Token, UsageError
from memloft_cli import options, output

app = typer.Typer(
    name="token", help="Issue, list and revoke the tokens of `serve --http`.", no_args_is_help=True
)


@app.command()
def issue(
    user: Annotated[str | None, Argument(metavar="[USER]", help="Whose memory it opens.")] = None,
    service: Annotated[
        bool, Option("--service", help="In place of USER: it acts for any user, under /v1.")
    ] = False,
    space: Annotated[
        str | None, Option(metavar="NAME", help="The space that its holder works in.")
    ] = None,
    label: Annotated[str | None, Option(metavar="TEXT", help="A note of what it is for.")] = None,
    store: options.Store = None,
    as_json: options.AsJson = False,
) -> None:
    """Print a new token. Only its hash is kept."""
    if service != (user is None):
        raise UsageError("Give either a USER, or --service for a token that acts for any user.")
    with Loft(store) as loft:
        if user is None:
            token, secret = loft.tokens.issue_service(space=space, label=label)
        else:
            token, secret = loft.tokens.issue(user, space=space, label=label)
    if as_json:
        output.print_json(token.to_dict() | {"token": secret})
    else:
        output.say(secret)
        output.say(
            f"Issued {token.id} for {_described(token)}. It cannot be shown again.", stderr=True
        )


@app.command("list")
def list_tokens(
    user: Annotated[str | None, Argument(metavar="[USER]", help="Only this user's.")] = None,
    store: options.Store = None,
    as_json: options.AsJson = False,
) -> None:
    """List the tokens in force."""
    with Loft(store) as loft:
        tokens = loft.tokens.list(user)
    if as_json:
        output.print_json([token.to_dict() for token in tokens])
        return
    for token in tokens:
        output.say(output.plain(token.id, "cyan"), f"{token.issued:%Y-%m-%d}", _described(token))
    if not tokens:
        output.say("No tokens.", stderr=True)


@app.command()
def revoke(
    token_id: Annotated[str, Argument(metavar="ID", help="An id from `list`, or the token.")],
    store: options.Store = None,
    as_json: options.AsJson = False,
) -> None:
    """Revoke a token. Running servers refuse its next request."""
    with Loft(store) as loft:
        token = loft.tokens.revoke(token_id)
    if as_json:
        output.print_json(token.to_dict())
    else:
        output.say(f"Revoked {token.id}: {_described(token)}")


def _described(token: Token) -> str:
    whom = "a service, as any user" if token.user is None else token.user
    parts = (whom, token.space and f"in {token.space}", token.label and f"({token.label})")
    return " ".join(" ".join(filter(None, parts)).split())
