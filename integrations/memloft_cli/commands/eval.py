from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from memloft.evaluation import DEFAULT_CUTOFFS, Report, evaluate, read_data_set
from memloft_cli import options, output

app = typer.Typer()


@app.command("eval")
def measure(
    file: Annotated[Path, typer.Argument(help="A data set, as .json or .json.gz.")],
    cutoffs: Annotated[
        list[int], typer.Option("--k", "-k", metavar="N", help="Report recall at N. Repeatable.")
    ] = list(DEFAULT_CUTOFFS),  # noqa: B006 (typer takes a default only as a list)
    as_json: options.AsJson = False,
) -> None:
    """Measure recall on labelled conversations.

    It runs in a temporary store, and leaves yours alone.
    """
    data = read_data_set(file)
    with output.progress_bar("Evaluating") as progress:
        report = evaluate(data, cutoffs=cutoffs, progress=progress)
    if as_json:
        output.print_json(report.to_dict())
        return
    output.console().print(_table(report))
    if report.skipped:
        skipped = output.counted(report.skipped, "question", "questions")
        output.say(f"Left out: {skipped} with nothing to score against.")


def _table(report: Report) -> Table:
    table = Table("kind", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in ("questions", *report.scores):
        table.add_column(heading, justify="right")
    for kind, part in [*report.by_kind().items(), ("all", report)]:
        scores = (f"{score:.3f}" for score in part.scores.values())
        style = "bold" if part is report else None
        table.add_row(output.plain(kind), f"{len(part.results):,}", *scores, style=style)
    return table
