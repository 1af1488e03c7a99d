from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def brief(
    budget: Annotated[int, typer.Option(min=0, help="The most tokens.")] = 800,
    personal: Annotated[
        bool, typer.Option(help="Without, personal facts need a pin, as in a coding client.")
    ] = True,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Show what a model is told at the start of a conversation."""
    with options.open_memory(store, user, space) as memory:
        block = memory.brief(budget=budget, personal=personal)
    if as_json:
        output.print_json({"text": block.text, "hits": [hit.to_dict() for hit in block.hits]})
        return
    for line in block.text.splitlines() or ["Nothing is known yet."]:
        output.say(line)
