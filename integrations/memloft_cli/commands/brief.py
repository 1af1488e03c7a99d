from typing import Annotated

import typer

from memloft import Loft
from memloft.projects import chat_space
from memloft.spaces import joining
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
    """Show what a model is told at the start of a conversation.

    In the folder of a project that has memories, it is that project's brief.
    """
    with Loft(store) as loft:
        memory = loft.memory(user, space=_space_here(loft, user) if space is None else space)
        block = memory.brief(budget=budget, personal=personal)
    if as_json:
        output.print_json({"text": block.text, "hits": [hit.to_dict() for hit in block.hits]})
        return
    for line in block.text.splitlines() or ["Nothing is known yet."]:
        output.say(line)


def _space_here(loft: Loft, user: str) -> str | None:
    here, projects = chat_space("."), joining.projects(loft.services.scope(user))
    return here if any(here in project.spaces for project in projects) else None
