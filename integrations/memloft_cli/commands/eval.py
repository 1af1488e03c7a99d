import json
from copy import copy
from pathlib import Path
from typing import Annotated, cast

import typer
from rich import box
from rich.table import Table

from memloft import LLM, UsageError, training
from memloft.evaluation import DEFAULT_CUTOFFS, DataSet, Report, evaluate, score_lives
from memloft.evaluation.reader import read_by_content
from memloft.models import OpenAILLM, llm_from_environment
from memloft.training.methods import environment_of
from memloft_cli import life_scores, options, output, score_tables

app = typer.Typer()


@app.command("eval")
def measure(
    file: Annotated[
        list[Path],
        typer.Argument(
            help="A data set, as .json or .json.gz. Lives may be several files, or a folder."
        ),
    ],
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
    environment: Annotated[
        str | None,
        typer.Option(
            metavar="METHOD",
            help="Instead, have that LLM play `agemem` or `salimory`. "
            "--set then takes training settings, and --questions counts episodes.",
        ),
    ] = None,
    test: Annotated[
        bool, typer.Option("--test", help="With --environment: the test split, and not dev.")
    ] = False,
    judge: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="With --environment: this model of the endpoint rates."),
    ] = None,
    generator: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="With --environment salimory: this model answers."),
    ] = None,
    faults: Annotated[
        bool, typer.Option("--faults", help="With lives: list each thing that went wrong.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Measure memory on labelled conversations or lives, or an LLM on a training environment.

    It runs in a temporary store, and leaves yours alone.
    """
    if environment is not None:
        if answer or conversation is not None:
            raise UsageError("--answer and --conversation do not go with --environment.")
        if faults or len(file) > 1:
            raise UsageError("--environment takes one file, and no --faults.")
        split = "test" if test else "dev"
        scores = _play(environment, file[0], split, changes, questions, judge, generator)
        if out:
            rows = zip(scores.episodes, scores.failed_at, strict=True)
            out.writelines(json.dumps({"scores": s, "failed_at": at}) + "\n" for s, at in rows)
        if as_json:
            output.print_json(scores.to_dict())
        else:
            score_tables.show(split, {environment: scores.to_dict()})
        return
    if test or judge or generator:
        raise UsageError("--test, --judge and --generator need --environment.")
    settings, data = options.settings_with(changes), read_by_content(file)
    if isinstance(data, tuple):
        chose = conversation is not None or questions is not None
        if answer or chose or out or tuple(cutoffs) != DEFAULT_CUTOFFS:
            raise UsageError(
                "--k, --answer, --conversation, --questions and --out do not go with lives."
            )
        with output.progress_bar("Evaluating") as progress:
            scored = score_lives(data, settings=settings, progress=progress)
        life_scores.show(scored, faults=faults, as_json=as_json)
        return
    if faults:
        raise UsageError("--faults needs lives. For questions, --out writes each result.")
    llm = llm_from_environment() if answer else None
    if answer and llm is None:
        raise UsageError("--answer needs an LLM. Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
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


def _play(
    method: str,
    file: Path,
    split: str,
    changes: list[str] | None,
    episodes: int | None,
    judge: str | None,
    generator: str | None,
) -> training.Scores:
    environment = environment_of(method)
    settings = training.TrainingSettings().changed(options.pairs(changes) or {})
    if (llm := llm_from_environment()) is None:
        raise UsageError("--environment needs an LLM. Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    problems = training.read_problems(file, settings.episode)[split]
    most = settings.run.scored_episodes if episodes is None else episodes
    if not (played := training.held_out_episodes(problems, settings.episode, most)):
        raise UsageError(f"Nothing to play: {most} of the {len(problems)} questions in {split}.")
    rater = training.LLMJudge(_at_the_same_endpoint(llm, judge)) if judge else None
    with output.progress_bar("Playing") as progress:
        return training.score_llm(
            environment(settings.episode, judge=rater),
            played,
            llm,
            generator=_at_the_same_endpoint(llm, generator) if generator else None,
            progress=progress,
        )


def _at_the_same_endpoint(llm: LLM, model: str) -> LLM:
    other = copy(cast(OpenAILLM, llm))
    other.model = model
    return other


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
