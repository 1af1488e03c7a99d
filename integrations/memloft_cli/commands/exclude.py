from typing import Annotated

import typer

from memloft import Loft, UsageError
from memloft.projects import real_path
from memloft.storage.switches import Switches, changing
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def exclude(
    folder: Annotated[str | None, typer.Argument(help="Without it, they are listed.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take the folder in again.")] = False,
    store: options.Store = None,
) -> None:
    """Keep clients from capturing and recalling in a folder, and in all that is inside it.

    Imports leave its sessions out too. What is already stored stays.
    """
    with Loft(store) as loft:
        local = loft.local_folder
    if folder is None:
        if undo:
            raise UsageError("Name the folder to take in again. `memloft exclude` lists them.")
        for line in Switches.read(local).excluded or ["No folder is excluded."]:
            output.say(line)
        return
    path = real_path(folder)
    # A mistyped name would leave the real folder captured, with nothing to show it.
    if not (undo or (folder and path.is_dir())):
        raise UsageError(f"There is no folder at {path if folder else 'an empty path'}.")
    with changing(local) as switches:
        if undo and str(path) not in switches.excluded:
            above = switches.exclusion_of(str(path))
            raise UsageError(
                f"{path} is excluded as a part of {above}." if above else f"{path} is not excluded."
            )
        others = [each for each in switches.excluded if each != str(path)]
        switches.excluded = others if undo else sorted([*others, str(path)])
    output.say(f"{path} is {'no longer ' if undo else ''}excluded.")
