"""Everything that is printed. Users' text goes through `plain`, so that it stays text."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.text import Text

from memloft import CopyReport, Deletion, Entry, Loft, Progress
from memloft_cli.passwords import without_passwords

# Control characters but tab and newline, and those that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINE_CHARACTERS = 400
_USERS_NAMED = 5


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def plain(text: object, style: str = "") -> Text:
    """Text that neither rich nor the terminal will take as an instruction."""
    lines = str(text).replace("\r\n", "\n")
    return Text(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], lines), style)


def say(*parts: Text | str, stderr: bool = False) -> None:
    """Prints one line. It is never wrapped, so that `grep` sees all of it."""
    line = Text("  ").join(part if isinstance(part, Text) else plain(part) for part in parts)
    console(stderr=stderr).print(line, soft_wrap=True)


def complain(level: str, problem: object) -> None:
    label = Text(f"{level}: ", "bold red" if level == "error" else "bold yellow")
    say(Text.assemble(label, plain(" ".join(without_passwords(problem).split()))), stderr=True)


def print_json(value: object) -> None:
    # Escaped to ASCII, it is the same JSON in every encoding.
    print(json.dumps(value, indent=2), flush=True)


def entry_line(entry: Entry, text: str | None = None) -> Text:
    """An entry on one line, with its own text or a part of it."""
    words = _on_one_line(entry.text if text is None else text)
    speaker = entry.speaker or (entry.source if entry.source != "user" else None)
    parts = [
        plain(entry.id, "cyan"),
        plain(f"{entry.day:<10}  {entry.kind:<10}", "dim"),
        plain(f"{speaker}: {words}" if speaker else words),
    ]
    if entry.replaced_by:
        parts.append(plain(f"(replaced by {entry.replaced_by})", "yellow"))
    elif entry.perhaps_replaced_by:
        parts.append(plain(f"(perhaps replaced by {entry.perhaps_replaced_by})", "yellow"))
    if entry.tags:
        parts.append(plain(" ".join(f"#{tag}" for tag in entry.tags), "dim"))
    return Text("  ").join(parts)


def _on_one_line(text: str) -> str:
    words = " ".join(text.split())
    return words[:_LINE_CHARACTERS] + "..." if len(words) > _LINE_CHARACTERS else words


def print_entry(entry: Entry, as_json: bool) -> None:
    if as_json:
        print_json(entry.to_dict())
    else:
        say(entry_line(entry))


def print_deletion(deletion: Deletion, as_json: bool, *, in_full: bool = True) -> None:
    """What was done: by ids and the words that were cut, or else by numbers."""
    if as_json:
        print_json(deletion.to_dict())
        return
    if in_full:
        say(f"Deleted {', '.join(deletion.ids)}.")
        for cut in deletion.cuts:
            say(f"Cut from {cut.entry.id}:", _on_one_line(" ".join(cut.words)))
    else:
        say(f"Deleted {_sum_of(deletion)}.")
    for entry in deletion.revived:
        say("Current again:", entry_line(entry))


def print_preview(deletion: Deletion, as_json: bool, *, stderr: bool = False) -> None:
    if as_json:
        print_json(deletion.to_dict())
        return
    lines = [
        *(("delete ", entry_line(entry)) for entry in deletion.entries),
        *(("cut    ", entry_line(cut.entry, " ".join(cut.words))) for cut in deletion.cuts),
        *(("keep as", entry_line(entry)) for entry in deletion.kept),
        *(("revive ", entry_line(entry)) for entry in deletion.revived),
    ]
    for action, line in lines:
        say(action, line, stderr=stderr)
    say(f"This would delete {_sum_of(deletion)}.", stderr=stderr)


def _sum_of(deletion: Deletion) -> str:
    parts = [counted(len(deletion.ids), "entry", "entries")]
    if deletion.cuts:
        parts.append(f"words from {counted(len(deletion.cuts), 'message', 'messages')}")
    if deletion.kept:
        others = counted(len(deletion.kept), "entry that stays", "entries that stay")
        parts.append(f"sayings of {others}")
    return ", and ".join(parts)


def agrees(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        return False


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A callback that draws a bar on stderr, if that is a terminal."""
    from rich.progress import Progress as Bar

    with Bar(console=console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def print_copy_report(report: CopyReport, as_json: bool) -> None:
    if as_json:
        print_json(report.to_dict())
        return
    users = counted(len(report.users), "user", "users")
    tokens = counted(report.tokens, "token", "tokens")
    rows = counted(sum(report.rows.values()), "row", "rows")
    say(f"Copied {users} and {tokens} to {report.location}, and verified {rows}.")


def say_nothing_found(message: str, loft: Loft, user: str) -> None:
    """Adds the likely cause, where a mistyped user or store would look like an empty memory."""
    say(message, stderr=True)
    users = loft.users()
    if user in users:
        return
    named = ", ".join(map(repr, users[:_USERS_NAMED])) + ", ..." * (len(users) > _USERS_NAMED)
    cause = f"has no user {user!r}. --user picks one of: {named}" if users else "is empty"
    say(f"The store at {loft.location} {cause}.", stderr=True)
