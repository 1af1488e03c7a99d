from typing import Annotated

import typer

from memloft import Loft
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def migrate(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A folder or postgresql:// URL.")],
    target: Annotated[str, typer.Argument(metavar="TARGET", help="Another, which is empty.")],
    as_json: options.AsJson = False,
) -> None:
    """Copy a whole store to or from PostgreSQL, and verify it.

    The source is left as it is. If you stop it, or it reports that the source was written
    meanwhile, the same command copies what is missing.
    """
    with Loft(source) as loft, output.progress_bar("Copying") as progress:
        report = loft.migrate(target, progress=progress)
    output.print_copy_report(report, as_json)
