from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def add(
    text: Annotated[str, typer.Argument(help="What to remember, or - to read standard input.")],
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help="Such as fact or preference.")
    ] = "fact",
    tags: options.NewTags = None,
    metadata: options.Metadata = None,
    at: options.At = None,
    expires: Annotated[str | None, typer.Option(metavar="TIME", help="When to forget it.")] = None,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Remember one statement."""
    with options.open_memory(store, user, space) as memory:
        entry = memory.add(
            options.text_or_stdin(text),
            kind=kind,
            tags=tags or (),
            metadata=options.pairs(metadata),
            at=at,
            expires=expires,
        )
    output.print_entry(entry, as_json)
