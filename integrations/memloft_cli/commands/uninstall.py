from pathlib import Path

import typer

from memloft_cli import options, output
from memloft_cli.clients import changes
from memloft_cli.clients.catalog import client_named

app = typer.Typer()


@app.command()
def uninstall(
    name: options.ClientName, in_project: options.InProject = False, dry_run: options.DryRun = False
) -> None:
    """Take Memloft out of Claude, a coding client or an IDE. The memories stay."""
    client = client_named(name)
    files = changes.uninstalling(client, Path.cwd() if in_project else None)
    if not changes.apply(files, dry_run=dry_run):
        output.say(f"Memloft is not in {' or '.join(str(file.path) for file in files)}.")
    elif not dry_run:
        output.say(f"Restart {client.title} to finish. Your memories are kept.")
