from pathlib import Path

import typer

from memloft import Loft, ModelError
from memloft_cli import options, output
from memloft_cli.clients import changes
from memloft_cli.clients.catalog import client_named
from memloft_cli.clients.launcher import make_lasting

app = typer.Typer()

_NO_PASSWORD = (
    "The database's password is left out of the client's files, which get shared. "
    r"Put it in ~/.pgpass (on Windows, %APPDATA%\postgresql\pgpass.conf), and run `memloft doctor`."
)


@app.command()
def install(
    name: options.ClientName,
    in_project: options.InProject = False,
    dry_run: options.DryRun = False,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    shared: options.Shared = None,
    no_brief: options.NoBrief = False,
) -> None:
    """Add Memloft to Claude, a coding client or an IDE.

    The client's files keep their other content and comments, and are backed up first.
    """
    client = client_named(name)
    with Loft(store) as loft:
        # Names are refused now, since a client would hide the error.
        loft.memory(user, space=space, shared=shared or ())
        whose = [
            # Always, since not every client passes on the variables that decide the default.
            *("--store", loft.location),
            *(["--user", user] if user != options.DEFAULT_USER else []),
            *(["--space", space] if space else []),
            *(word for other in shared or () for word in ("--shared", other)),
            *(["--no-brief"] if no_brief else []),
        ]
        files = changes.installing(client, Path.cwd() if in_project else None, whose)
        if not dry_run and make_lasting():
            output.say("Installed the `memloft` command with uv, so that it outlives uv's cache.")
        if not changes.apply(files, dry_run=dry_run):
            output.say(f"{client.title} already has Memloft.")
        elif not dry_run:
            output.say(f"Restart {client.title} to use Memloft. `memloft doctor` checks it.")
        if client.advice:
            output.say(client.advice)
        if in_project and client.project_advice:
            output.say(client.project_advice)
        if not (client.knows_project or in_project or space):
            output.say(
                f"All projects in {client.title} may share this memory through the tools. To keep "
                f"one apart, run `memloft install {name} --project` in its folder."
            )
        if store and store.strip().partition("://")[2] != loft.location.partition("://")[2]:
            output.complain("warning", _NO_PASSWORD)
        if client.hooks and not dry_run:
            _fetch_models(loft)


def _fetch_models(loft: Loft) -> None:
    """Hooks never download them, as a prompt would be waiting."""
    try:
        loft.embedder.embed(["Is the embedder within reach?"])
    except ModelError as error:
        problem = f"Hooks recall by keywords until `memloft doctor` gets the embedder. {error}"
        output.complain("warning", problem)
        return
    try:
        loft.load_pair_model()
    except ModelError as error:
        problem = f"Only rules find replaced statements until it is within reach. {error}"
        output.complain("warning", f"The pair model is missing. {problem}")
