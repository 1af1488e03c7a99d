from typing import Annotated

import typer

from memloft.models import embedder, hub, multilingual
from memloft.replacement import pair_model
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def fetch(
    with_multilingual: Annotated[
        bool, typer.Option("--multilingual", help="Also the multilingual embedder.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Download every built-in model now, to run with no network later.

    It opens no store, and fails unless each file is there and matches its checksum.
    """
    # The reader builds on the English embedder, whichever one searches.
    files = [embedder.TOKENIZER, embedder.WEIGHTS, pair_model.TOKENIZER, pair_model.BASE_WEIGHTS]
    if with_multilingual:
        files += [multilingual.TOKENIZER, multilingual.WEIGHTS]
    paths = [hub.fetch(file) for file in files]
    if as_json:
        output.print_json({"files": paths})
    else:
        output.say("\n".join(paths))
