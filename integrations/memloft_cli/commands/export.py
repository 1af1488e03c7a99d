from pathlib import Path
from typing import Annotated

import typer

from memloft import Loft, formats
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="Where to write it, such as memories.jsonl.")],
    everyone: Annotated[bool, typer.Option("--all", help="Every user, not only --user.")] = False,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    as_json: options.AsJson = False,
) -> None:
    """Write a user's whole memory to a file.

    It holds every space, with history, and `memloft import` restores it. A file of that name is
    replaced.
    """
    with Loft(store) as loft, output.progress_bar("Exporting") as progress:
        others = set() if everyone else set(loft.users()) - {user}
        report = formats.export(loft, file, users=None if everyone else [user], progress=progress)
    if as_json:
        output.print_json(report.to_dict())
        return
    entries = output.counted(report.entries, "entry", "entries")
    documents = output.counted(report.documents, "document", "documents")
    users = output.counted(len(report.users), "user", "users")
    output.say(f"Wrote {entries} and {documents} of {users} to {report.path}.")
    if others:
        left_out = output.counted(len(others), "other user is", "other users are")
        output.say(f"{left_out} not in it. Add --all for everyone.")
