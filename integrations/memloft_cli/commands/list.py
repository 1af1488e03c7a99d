from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command("list")
def list_entries(
    limit: Annotated[
        int | None, typer.Option("--limit", "-n", metavar="N", help="The most entries.")
    ] = None,
    offset: Annotated[int, typer.Option(metavar="N", help="How many to skip.")] = 0,
    kinds: options.Kinds = None,
    tags: options.Tags = None,
    where: options.Where = None,
    session: options.Session = None,
    since: options.Since = None,
    until: options.Until = None,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """List what is remembered."""
    filters = options.filters(kinds, tags, where, session, since, until)
    with options.open_memory(store, user, space) as memory:
        entries = memory.entries(limit=limit, offset=offset, **filters)
        total = memory.count(**filters)
    if as_json:
        output.print_json([entry.to_dict() for entry in entries])
        return
    for entry in entries:
        output.say(output.entry_line(entry))
    if not total:
        output.say("No entries.", stderr=True)
    elif len(entries) < total:
        output.say(f"Showing {len(entries):,} of {total:,}.", stderr=True)
