from typing import Annotated

import typer

from memloft import Loft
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
    with Loft(store) as loft:
        memory = loft.memory(user, space=space)
        entries = memory.entries(limit=limit, offset=offset, **filters)
        total = memory.count(**filters)
        if not (total or as_json):
            output.say_nothing_found("No entries.", loft, user)
    if as_json:
        output.print_json([entry.to_dict() for entry in entries])
        return
    for entry in entries:
        output.say(output.entry_line(entry))
    if len(entries) < total:
        output.say(f"Showing {len(entries):,} of {total:,}.", stderr=True)
