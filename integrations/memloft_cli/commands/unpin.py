import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def unpin(
    entry_id: options.EntryId,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Take the pin off an entry."""
    with options.open_memory(store, user, space) as memory:
        entry = memory.unpin(entry_id)
    output.print_entry(entry, as_json)
