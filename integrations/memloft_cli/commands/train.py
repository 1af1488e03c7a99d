import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from memloft import UsageError, training
from memloft.models import llm_from_environment
from memloft.training.runs import Watch
from memloft_cli import options, output, score_tables

app = typer.Typer(name="train", help="Teach a model to drive its memory, and serve the result.")


@app.command("agemem", help="Train a model to use the six tools, by AgeMem's method.")
@app.command("salimory", help="Train a model to write memories and profiles, by SaliMory's method.")
def train(
    context: typer.Context,
    model: Annotated[
        str, Option(metavar="NAME", help="A chat model on Hugging Face, or its folder.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="Where the adapter goes.")],
    data: Annotated[
        Path | None,
        Option(metavar="FILE", help="HotpotQA or labelled conversations, not Memloft's lives."),
    ] = None,
    steps: Annotated[
        int | None,
        Option(min=0, metavar="N", help="RL steps. Few shorten the warm start and scoring too."),
    ] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="Settings, as TOML.")] = None,
    changes: Annotated[
        list[str] | None,
        Option("--set", metavar="GROUP.NAME=VALUE", help="Change a setting. Repeatable."),
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The same as --set run.seed=N.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on from the checkpoint in DIR.")] = False,
    test: Annotated[bool, Option("--test", help="Score the test split, and not dev.")] = False,
    llm_judge: Annotated[
        bool, Option("--llm-judge", help="Have the LLM of MEMLOFT_LLM_URL rate the rollouts.")
    ] = False,
    llm_generator: Annotated[
        bool, Option("--llm-generator", help="Have that LLM answer from SaliMory's profiles.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    settings = training.read_settings(config) if config else training.TrainingSettings()
    if steps is not None:
        settings = settings.bounded(steps)
    settings = settings.changed(options.pairs(changes) or {})
    if seed is not None:
        settings = settings.changed({"run.seed": seed})
    llm = llm_from_environment() if llm_judge or llm_generator else None
    if (llm_judge or llm_generator) and llm is None:
        raise UsageError("That needs an LLM. Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    with _progress() as watch:
        report = training.train(
            str(context.info_name),
            model,
            data,
            out,
            settings=settings,
            judge=training.LLMJudge(llm) if llm and llm_judge else None,
            generator=llm if llm_generator else None,
            resume=resume,
            split="test" if test else "dev",
            watch=watch,
        )
    if report and as_json:
        output.print_json(report)
    elif report:
        score_tables.show(report["split"], report["models"], report.get("gain"))
        output.say(f"The adapter is in {out}. To try it: memloft train serve {out}")


@app.command()
def serve(
    folder: Annotated[Path, Argument(metavar="DIR", help="The --out folder of a run.")],
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 8000,
) -> None:
    """Serve an adapter to this machine, as an OpenAI-compatible endpoint.

    Requests need the key in MEMLOFT_LLM_KEY. If that is not set, a new one is printed.
    """
    from memloft_cli import listening

    own_key = os.environ.get("MEMLOFT_LLM_KEY")
    key = own_key or secrets.token_urlsafe(32)

    def announce(url: str) -> None:
        new_key = "" if own_key else f" MEMLOFT_LLM_KEY={key}"
        output.say(f"export MEMLOFT_LLM_URL={url}/v1 MEMLOFT_LLM_MODEL=trained{new_key}")
        output.say('The model "base" is the same without its adapter.', stderr=True)

    llm = training.load_adapter(folder)
    models = {"trained": llm, "base": llm.base}
    listening.run(training.chat_app(models, key=key), "127.0.0.1", port, announce)


@contextmanager
def _progress() -> Iterator[Watch]:
    """A line for each step, above a bar if there is a terminal."""
    from rich.progress import Progress

    console = output.console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Starting", total=None)
        shown = ""

        def watch(phase: str, done: int, total: int, figures: dict[str, float]) -> None:
            nonlocal shown
            if phase != shown:
                bar.reset(task, description=(shown := phase), total=total)
            bar.update(task, completed=done)
            names = [name for name in ("reward", "success", "loss", "kl") if name in figures]
            parts = [f"{phase} {done}/{total}", *(f"{n} {figures[n]:.3f}" for n in names)]
            console.print("  ".join(parts))

        yield watch
