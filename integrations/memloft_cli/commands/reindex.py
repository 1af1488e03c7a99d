from typing import Annotated

import typer

from memloft import Loft
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def reindex(
    embedder: Annotated[
        str | None,
        typer.Argument(
            metavar="[EMBEDDER]",
            help="english or multilingual. By default MEMLOFT_EMBEDDER, or else the store's own.",
        ),
    ] = None,
    store: options.Store = None,
    as_json: options.AsJson = False,
) -> None:
    """Switch every user of a store to another embedder.

    The store stays in use meanwhile. If you stop it, the same command goes on where it was.
    """
    with Loft(store) as loft, output.progress_bar("Embedding") as progress:
        count = loft.reindex(embedder, progress=progress)
        name = loft.embedder.name
    if as_json:
        output.print_json({"embedder": name, "embedded": count})
    else:
        output.say(f"Embedded {output.counted(count, 'entry', 'entries')}. The store uses {name}.")
