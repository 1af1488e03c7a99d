from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def consolidate(
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    retry: Annotated[
        bool, typer.Option("--retry", help="Also take up the LLM jobs that were given up.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Do now what a server does in the background.

    It finds replacements by meaning, fills the tiers, and runs any waiting LLM work.
    """
    with (
        options.open_memory(store, user, None) as memory,
        output.progress_bar("Consolidating") as progress,
    ):
        outcome = memory.consolidate(progress=progress, retry=retry)
    if as_json:
        output.print_json(outcome.to_dict())
        return
    parts = [
        output.counted(outcome.pages, "new page", "new pages"),
        output.counted(outcome.replaced, "replacement", "replacements"),
        output.counted(outcome.llm_calls, "LLM call", "LLM calls"),
        output.counted(outcome.waiting, "job", "jobs") + " waiting",
    ]
    if outcome.given_up:
        parts.append(f"{outcome.given_up} given up until --retry")
    output.say(f"{', '.join(parts)}.")
