from typing import Annotated

import typer

from memloft import Loft
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def backup(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="A new or empty folder.")],
    store: options.Store = None,
    as_json: options.AsJson = False,
) -> None:
    """Copy the store to a folder, while it stays in use.

    The folder appears only once it is whole and verified. It opens as a store.
    """
    with Loft(store) as loft, output.progress_bar("Copying") as progress:
        report = loft.backup(folder, progress=progress)
    output.print_copy_report(report, as_json)
