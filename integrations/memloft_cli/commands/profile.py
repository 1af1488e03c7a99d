from typing import Annotated

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def profile(
    cue: Annotated[str | None, typer.Argument(help="Show only what bears on this request.")] = None,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Show what is known about the user.

    Traits appear once a topic has come up often, and has been consolidated.
    """
    with options.open_memory(store, user, space) as memory:
        persona = memory.profile(cue)
    if as_json:
        output.print_json(persona.to_dict())
        return
    sections = persona.sections()
    for heading, lines in sections.items():
        output.say(output.plain(heading, "bold"))
        for line in lines:
            output.say("", line)
    if not sections:
        output.say("Nothing is known yet.")
