from typing import Annotated

import typer
from typer import Option

from memloft import Loft, UsageError
from memloft_cli import oauth_options, options, output, server_log
from memloft_cli.clients.catalog import client_named

app = typer.Typer()

_HTTP_OPTIONS = ("host", "port", "allow_host", "allow_origin", "rate_limit", *oauth_options.NAMES)


@app.command()
def serve(
    context: typer.Context,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    shared: options.Shared = None,
    project: Annotated[
        str | None,
        Option(
            metavar="FOLDER",
            help="Without --space, use the space of this folder's git repository. "
            "By default CLAUDE_PROJECT_DIR, else the working folder.",
        ),
    ] = None,
    client: Annotated[
        str | None,
        Option(metavar="NAME", help="The client that starts it, as `install` names it."),
    ] = None,
    no_brief: options.NoBrief = False,
    http: Annotated[
        bool, Option("--http", help="Serve MCP and the JSON API over HTTP. Tokens pick the user.")
    ] = False,
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 8765,
    allow_host: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A name that clients or a proxy use for it. Repeatable."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None, Option(metavar="ORIGIN", help="A web page that may call it. Repeatable.")
    ] = None,
    rate_limit: Annotated[
        int, Option(min=1, metavar="N", help="Requests a minute, for each user.")
    ] = 1200,
    oauth_issuer: oauth_options.Issuer = None,
    oauth_resource: oauth_options.Resource = None,
    oauth_audience: oauth_options.Audience = None,
    oauth_scope: oauth_options.Scopes = None,
    oauth_user_claim: oauth_options.UserClaim = None,
    oauth_user_prefix: oauth_options.UserPrefix = None,
    changes: options.ServerSettings = None,
) -> None:
    """Serve the six tools to MCP clients, over stdio or HTTP."""
    _refuse_misplaced(context, ("project", "client") if http else _HTTP_OPTIONS)
    # The SDK takes a second to import, which `memloft --help` should not pay.
    from memloft_mcp import http_app

    server_log.start()
    with Loft(store, settings=options.settings_with(changes)) as loft:
        if not http:
            from memloft_cli.stdio_server import Window

            window = Window(loft, store, client_named(client) if client else None, project)
            window.serve(user, space, shared or (), brief=not no_brief)
            window.leave(user, changes or ())
            return

        from memloft_cli import listening

        def announce(url: str) -> None:
            output.say(
                f"Serving {url}/mcp and /v1 to holders of a token. Ctrl-C stops it.", stderr=True
            )
            if not (oauth_issuer or loft.tokens.list()):
                output.say(f"There is none yet. Run `memloft token issue {user}`.", stderr=True)

        served = http_app(
            loft,
            host=host,
            user=user,
            space=space,
            shared=shared or (),
            allowed_hosts=allow_host or (),
            allowed_origins=allow_origin or (),
            rate_limit=rate_limit,
            brief=not no_brief,
            oauth=oauth_options.chosen(context.params),
        )
        loft.start()
        listening.run(served, host, port, announce)


def _refuse_misplaced(context: typer.Context, names: tuple[str, ...]) -> None:
    for name in names:
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            needs = "without" if context.params["http"] else "with"
            raise UsageError(f"--{name.replace('_', '-')} only works {needs} --http.")
