import json
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table
from typer import Argument, Option

from memloft import UsageError
from memloft.lessons import Evidence, Lesson, Replay
from memloft.models import llm_from_environment
from memloft_cli import options, output
from memloft_cli.options import DEFAULT_USER

app = typer.Typer(name="lessons", help="List, explain, verify and move what agents have learned.")

LessonId = Annotated[str, Argument(metavar="ID", help="An id from `lessons list`.")]

_PROMPT_CHARACTERS = 70


@app.callback(invoke_without_command=True)
def _list_by_default(
    context: typer.Context,
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    if context.invoked_subcommand is None:
        list_lessons(store=store, user=user, space=space, as_json=as_json)
        return
    # Options that come before the subcommand must not be dropped.
    given = {"store": store, "user": user, "space": space, "as_json": as_json}
    context.default_map = {context.invoked_subcommand: given}


@app.command("list")
def list_lessons(
    every: Annotated[bool, Option("--all", help="Refused and archived ones too.")] = False,
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """List the active lessons, heaviest first."""
    with options.open_memory(store, user, space) as memory:
        lessons = memory.lessons.list(status=None if every else "active")
    if as_json:
        output.print_json([lesson.to_dict() for lesson in lessons])
        return
    for lesson in lessons:
        _say_lesson(lesson)
    if not lessons:
        output.say("No lessons." if every else "No active lessons.", stderr=True)


@app.command()
def explain(
    lesson_id: LessonId,
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Show a lesson's decision, replays and weights."""
    with options.open_memory(store, user, space) as memory:
        evidence = memory.lessons.explain(lesson_id)
    if as_json:
        output.print_json(evidence.to_dict())
    else:
        _say_evidence(evidence)


@app.command()
def verify(
    head: Annotated[
        str | None, Option(metavar="HASH", help="An earlier head that the log must contain.")
    ] = None,
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    as_json: options.AsJson = False,
) -> None:
    """Check the packages and the audit log."""
    with options.open_memory(store, user, None) as memory:
        audit = memory.lessons.verify(head)
    if as_json:
        output.print_json(audit.to_dict())
        return
    packages = output.counted(audit.packages, "package", "packages")
    lines = output.counted(audit.lines, "log line", "log lines")
    output.say(f"Verified {packages} and {lines}. Head: {audit.head or 'none'}")


@app.command()
def delete(
    lesson_id: Annotated[str, Argument(metavar="ID", help="A lesson of any status, or a run.")],
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Delete a lesson or a run, with its evidence."""
    with options.open_memory(store, user, space) as memory:
        deletion = memory.lessons.delete(lesson_id)
    output.print_deletion(deletion, as_json)


@app.command()
def export(
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID]...", help="By default, the active lessons.")
    ] = None,
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    space: options.Space = None,
) -> None:
    """Print lessons with their evidence, for `adopt`."""
    with options.open_memory(store, user, space) as memory:
        output.print_json(memory.lessons.export(ids or None))


@app.command()
def adopt(
    file: Annotated[typer.FileBinaryRead, Argument(help="What `lessons export` printed, or -.")],
    store: options.Store = None,
    user: options.User = DEFAULT_USER,
    as_json: options.AsJson = False,
) -> None:
    """Verify and store exported lessons."""
    try:
        exported = json.load(file)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{file.name} is not JSON from `lessons export`: {error}.") from error
    with options.open_memory(store, user, None) as memory:
        new = memory.lessons.adopt(exported)
    if as_json:
        output.print_json({"adopted": new})
    else:
        output.say(f"Adopted {output.counted(new, 'new lesson', 'new lessons')}.")


@app.command()
def compare(
    files: Annotated[list[Path], Argument(help="FEVER or HotpotQA, as .json or .json.gz.")],
    runs: Annotated[int, Option(metavar="N", help="Runs to draw lessons from.")] = 10,
    held_out: Annotated[int, Option(metavar="N", help="More tasks to admit them on.")] = 10,
    tests: Annotated[int, Option(metavar="N", help="Tasks to measure on.")] = 50,
    in_prompt: Annotated[int, Option(metavar="N", help="Lessons to retrieve for a task.")] = 5,
    cache: Annotated[
        Path | None, Option(metavar="FOLDER", help="Keep the LLM's replies here.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Measure no memory, all lessons, verified ones and transfer.

    It uses the LLM of MEMLOFT_LLM_URL and a temporary store.
    """
    from memloft.evaluation import compare_lessons, read_task_set

    if (llm := llm_from_environment()) is None:
        raise UsageError("compare needs an LLM. Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    sets = [read_task_set(file) for file in files]
    with output.progress_bar("Comparing") as progress:
        results = compare_lessons(
            sets,
            llm,
            runs=runs,
            held_out=held_out,
            tests=tests,
            in_prompt=in_prompt,
            cache=cache,
            progress=progress,
        )
    if as_json:
        output.print_json([result.to_dict() for result in results])
        return
    headings = ("arm", "kept", "accuracy (95%)", "against none", "prompt", "replay")
    for name in dict.fromkeys(result.task_set for result in results):
        table = Table(*headings, title=output.plain(name), box=box.SIMPLE_HEAD, show_edge=False)
        for each in (result for result in results if result.task_set == name):
            table.add_row(
                output.plain(each.arm),
                str(each.lessons),
                "{:.2f} ({:.2f}-{:.2f})".format(each.accuracy, *each.interval),
                "{:+.2f} to {:+.2f}".format(*each.difference),
                f"{each.prompt_tokens:,.0f}",
                f"{each.replay_tokens:,}",
            )
        output.console().print(table)
    output.say("Tokens: `prompt` is the mean for a test task, `replay` all that admission cost.")


def _say_lesson(lesson: Lesson) -> None:
    activation = output.plain(f"{lesson.status:<8}  {lesson.weight:.2f}", "dim")
    place = [output.plain(f"(in {lesson.space})", "dim")] if lesson.space else []
    output.say(output.plain(lesson.id, "cyan"), activation, " ".join(lesson.text.split()), *place)


def _say_evidence(evidence: Evidence) -> None:
    _say_lesson(evidence.lesson)
    if decision := evidence.decision:
        output.say(decision.reason)
        if not decision.held_out:
            output.say("It was replayed on its own source task only.")
        output.say(
            f"Cost: {decision.replays} replays ({len(decision.failures)} failed), "
            f"{decision.tokens:,} tokens, {decision.seconds:.1f} s."
        )
    by_task: dict[str, list[Replay]] = {}
    for replay in evidence.replays:
        by_task.setdefault(" ".join(replay.task.prompt.split()), []).append(replay)
    for prompt, replays in by_task.items():
        cut = "..." if len(prompt) > _PROMPT_CHARACTERS else ""
        output.say(f"Task: {prompt[:_PROMPT_CHARACTERS]}{cut}")
        for arm in dict.fromkeys(replay.arm for replay in replays):
            scores = (each.error or f"{each.score:.2f}" for each in replays if each.arm == arm)
            output.say(f"  {arm:<8}", *scores)
    for change in evidence.weights:
        output.say(
            f"{change.at:%Y-%m-%d %H:%M}", change.event, change.status, f"{change.weight:.3f}"
        )
    for twin in evidence.merged:
        _say_lesson(twin)
