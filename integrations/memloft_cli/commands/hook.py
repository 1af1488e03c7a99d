from typing import Annotated

import typer

from memloft_cli import hooks, options

app = typer.Typer()


@app.command()
def hook(
    client: Annotated[
        str, typer.Argument(metavar="CLIENT", help="claude-code, codex, gemini or cursor.")
    ],
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    shared: options.Shared = None,
    no_brief: options.NoBrief = False,
) -> None:
    """Capture and recall for one event on standard input. It always exits with 0.

    The client runs this, once `memloft install` has told it to.
    """
    hooks.answer(client, store, user, space, shared, no_brief)
