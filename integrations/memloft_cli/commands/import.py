from pathlib import Path
from typing import Annotated

import typer

from memloft import Loft, formats
from memloft_cli import options, output

app = typer.Typer()

_ONE = {"memories": "memory"}
_FILES_NAMED = 8


@app.command("import")
def import_(
    path: Annotated[Path, typer.Argument(help="A file, a folder or a zip.")],
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    from_user: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Of the users in a mem0 or Memloft file, take only this one, and store their "
            "memories under --user. Without it, each keeps their name.",
        ),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Bring in past chats, memories or notes.

    It reads exports of ChatGPT, Claude.ai, mem0, server-memory and Memloft, the sessions of
    Claude Code, Codex and Gemini CLI, and Markdown or text notes. Run it again to finish an import
    that was stopped: nothing is added twice.
    """
    try:
        with Loft(store) as loft, output.progress_bar("Importing") as progress:
            report = formats.import_path(
                loft,
                path,
                user=user,
                space=space,
                from_user=from_user,
                all_users=from_user is None,
                progress=progress,
            )
    except formats.IncompleteImportError as error:
        _print(error.report, user, as_json)
        raise
    _print(report, user, as_json)


def _print(report: "formats.ImportReport", user: str, as_json: bool) -> None:
    if as_json:
        output.print_json(report.to_dict())
        return
    files = (f"{output.counted(n, 'file', 'files')} ({name})" for name, n in report.formats.items())
    output.say(f"Read {', '.join(files)}.")
    added = (output.counted(n, _ONE.get(what, what[:-1]), what) for what, n in report.added.items())
    output.say(f"Added {', '.join(added) or 'nothing'}.")
    if report.users.keys() - {user}:
        for name, count in report.users.items():
            output.say(f"{count:>8,}", f"for user {name}")
    if report.removed:
        gone = output.counted(report.removed, "memory", "memories")
        output.say(f"Removed {gone} that your notes no longer have.")
    if report.skipped:
        output.say("Skipped:")
    for reason, count in report.skipped.items():
        output.say(f"{count:>8,}", reason)
    if unknown := report.unknown_files:
        names = ", ".join(Path(name).name for name in unknown[:_FILES_NAMED])
        more = ", ..." if len(unknown) > _FILES_NAMED else "."
        passed = output.counted(len(unknown), "file", "files")
        output.say(f"Passed over {passed} of no known format: {names}{more}")
    for warning in report.warnings:
        output.complain("warning", warning)
