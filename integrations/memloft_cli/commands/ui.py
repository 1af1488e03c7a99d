import secrets
from contextlib import ExitStack
from typing import Annotated

import typer
from typer import Option

from memloft import Loft
from memloft_cli import options, output, server_log

app = typer.Typer()


@app.command()
def ui(
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 0,
    browser: Annotated[bool, Option(help="Open the page in your browser.")] = True,
    changes: options.ServerSettings = None,
) -> None:
    """See, search and correct what is remembered, in a local page."""
    from memloft_cli import listening
    from memloft_cli.browser import opened
    from memloft_web import web_app

    key = secrets.token_urlsafe(32)

    def announce(url: str) -> None:
        # Browsers send a fragment to no server, so it is in no log and no Referer.
        link = f"{url}/#key={key}"
        output.say(link)
        output.say("Whoever has this link can read and change the whole store.", stderr=True)
        output.say("Ctrl-C stops the page and ends the link.", stderr=True)
        if browser:
            until_stopped.enter_context(opened(link))

    server_log.start()
    with Loft(store, settings=options.settings_with(changes)) as loft, ExitStack() as until_stopped:
        page = web_app(loft, key=key, user=user, space=space)
        loft.start()
        listening.run(page, "127.0.0.1", port, announce)
