from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def update(
    entry_id: options.EntryId,
    text: Annotated[
        str | None, typer.Argument(help="The new text, or - to read standard input.")
    ] = None,
    tags: options.NewTags = None,
    metadata: options.Metadata = None,
    at: options.At = None,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Correct an entry, keeping its earlier version.

    What you do not give stays as it is.
    """
    with options.open_memory(store, user, space) as memory:
        entry = memory.update(
            entry_id,
            None if text is None else options.text_or_stdin(text),
            tags=tags,
            metadata=options.pairs(metadata),
            at=at,
        )
    output.print_entry(entry, as_json)
