import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from memloft import Settings, UsageError, llm_from_environment
from memloft.evaluation import DEFAULT_CUTOFFS, DataSet, Report, evaluate, read_data_set
from memloft_cli import options, output

app = typer.Typer()


@app.command("eval")
def measure(
    file: Annotated[Path, typer.Argument(help="A data set, as .json or .json.gz.")],
    cutoffs: Annotated[
        list[int], typer.Option("--k", "-k", metavar="N", help="Report recall at N. Repeatable.")
    ] = list(DEFAULT_CUTOFFS),  # noqa: B006 (typer takes a default only as a list)
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="GROUP.NAME=VALUE", help="Change a setting. Repeatable."),
    ] = None,
    answer: Annotated[
        bool, typer.Option("--answer", help="Have the LLM of MEMLOFT_LLM_URL answer too.")
    ] = False,
    budget: Annotated[
        int, typer.Option(metavar="TOKENS", help="What the LLM is given. 0 is no memory.")
    ] = 800,
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="Only this conversation.")
    ] = None,
    questions: Annotated[
        int | None, typer.Option(metavar="N", help="Only N questions of each, evenly spread.")
    ] = None,
    out: Annotated[
        typer.FileTextWrite | None,
        typer.Option(metavar="FILE", lazy=False, help="Write each result here, as JSON Lines."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Measure recall on labelled conversations.

    It runs in a temporary store, and leaves yours alone.
    """
    settings, llm = _settings(changes), llm_from_environment() if answer else None
    if answer and llm is None:
        raise UsageError("--answer needs an LLM. Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    data = read_data_set(file)
    if conversation is not None:
        data = _only(data, conversation)
    with output.progress_bar("Evaluating") as progress:
        report = evaluate(
            data,
            cutoffs=cutoffs,
            settings=settings,
            llm=llm,
            budget=budget,
            questions=questions,
            progress=progress,
        )
    if out:
        out.writelines(json.dumps(result.to_dict()) + "\n" for result in report.results)
    if as_json:
        output.print_json(report.to_dict())
        return
    output.console().print(_table(report))
    if report.skipped:
        skipped = output.counted(report.skipped, "question", "questions")
        output.say(f"Left out: {skipped} with nothing to score against.")


def _settings(changes: list[str] | None) -> Settings:
    groups: dict[str, Any] = {}
    for path, value in (options.pairs(changes) or {}).items():
        group, _, name = path.partition(".")
        groups.setdefault(group, {})[name] = value
    return Settings(**groups)


def _only(data: DataSet, conversation_id: str) -> DataSet:
    conversations = data if isinstance(data, list) else []
    if chosen := [each for each in conversations if each.id == conversation_id]:
        return chosen
    ids = ", ".join(each.id for each in conversations) or "none"
    raise UsageError(f"No conversation has the id {conversation_id!r}. The ids are: {ids:.300}.")


def _table(report: Report) -> Table:
    table = Table("kind", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in ("questions", *report.scores):
        table.add_column(heading, justify="right")
    for kind, part in [*report.by_kind().items(), ("all", report)]:
        means = part.scores
        scores = (f"{means[name]:.3f}" if name in means else "" for name in report.scores)
        style = "bold" if part is report else None
        table.add_row(output.plain(kind), f"{len(part.results):,}", *scores, style=style)
    return table
