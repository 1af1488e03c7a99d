import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def reinstate(
    entry_id: options.EntryId,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Say that a replaced statement still holds.

    Only what is said after this can replace it again.
    """
    with options.open_memory(store, user, space) as memory:
        entry = memory.reinstate(entry_id)
    output.print_entry(entry, as_json)
