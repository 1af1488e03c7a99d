import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def pin(
    entry_id: options.EntryId,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Put an entry into the brief that opens every conversation."""
    with options.open_memory(store, user, space) as memory:
        entry = memory.pin(entry_id)
    output.print_entry(entry, as_json)
