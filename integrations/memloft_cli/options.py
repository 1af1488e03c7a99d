"""The options that commands share, and what they turn into."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from typer import Argument, Option

from memloft import Loft, Memory, Settings, UsageError
from memloft_cli import DEFAULT_USER as DEFAULT_USER

Store = Annotated[
    str | None,
    Option(
        "--store",
        envvar="MEMLOFT_STORE",
        metavar="LOCATION",
        help="A folder or postgresql:// URL, if not your data folder.",
    ),
]
User = Annotated[str, Option("--user", envvar="MEMLOFT_USER", metavar="NAME", help="Whose memory.")]
Space = Annotated[
    str | None,
    Option("--space", envvar="MEMLOFT_SPACE", metavar="NAME", help="A project or agent within it."),
]
Shared = Annotated[
    list[str] | None,
    Option("--shared", metavar="NAME", help="Another user to search too, read-only. Repeatable."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
# A client's `env` outlives a reinstall, which its arguments do not.
ServerSettings = Annotated[
    list[str] | None,
    Option(
        "--set",
        envvar="MEMLOFT_SET",
        metavar="GROUP.NAME=VALUE",
        help="Change a setting. Repeatable.",
    ),
]

ClientName = Annotated[
    str,
    Argument(
        metavar="CLIENT", help="claude-desktop, claude-code, cursor, vscode, codex or gemini."
    ),
]
NoBrief = Annotated[bool, Option("--no-brief", help="Do not open a session with the brief.")]
InProject = Annotated[
    bool, Option("--project", help="In this folder's settings, not in the whole user's.")
]
Confirmed = Annotated[bool, Option("--yes", "-y", help="Do not ask first.")]
DryRun = Annotated[bool, Option("--dry-run", help="Show the change without making it.")]

EntryId = Annotated[str, Argument(metavar="ID", help="An id from `list` or `search`.")]
NewTags = Annotated[list[str] | None, Option("--tag", metavar="TAG", help="A tag. Repeatable.")]
Metadata = Annotated[
    list[str] | None, Option("--meta", metavar="KEY=VALUE", help="Metadata. Repeatable.")
]
At = Annotated[str | None, Option("--at", metavar="TIME", help="When it was said, if not now.")]

Kinds = Annotated[
    list[str] | None, Option("--kind", metavar="KIND", help="Only this kind. Repeatable.")
]
Tags = Annotated[
    list[str] | None, Option("--tag", metavar="TAG", help="Only with this tag. Repeatable.")
]
Where = Annotated[
    list[str] | None,
    Option("--where", metavar="KEY=VALUE", help="Only with this metadata. Repeatable."),
]
Session = Annotated[str | None, Option("--session", metavar="NAME", help="Only from this session.")]
Source = Annotated[
    str | None, Option("--source", metavar="WHO", help="Only from the user, assistant or tool.")
]
Since = Annotated[str | None, Option("--since", metavar="TIME", help="Only from this time on.")]
Until = Annotated[str | None, Option("--until", metavar="TIME", help="Only up to this time.")]


@contextmanager
def open_memory(
    store: str | None, user: str, space: str | None, shared: list[str] | None = None
) -> Iterator[Memory]:
    with Loft(store) as loft:
        yield loft.memory(user, space=space, shared=shared or ())


def filters(
    kinds: list[str] | None,
    tags: list[str] | None,
    where: list[str] | None,
    session: str | None,
    since: str | None,
    until: str | None,
) -> dict[str, Any]:
    """The filters that were given, as the core takes them."""
    every = {
        "kinds": kinds,
        "tags": tags,
        "where": pairs(where),
        "session": session,
        "since": since,
        "until": until,
    }
    return {name: value for name, value in every.items() if value is not None}


def pairs(written: list[str] | None) -> dict[str, Any] | None:
    """Reads `KEY=VALUE` options. A value is JSON if it can be, else text."""
    return dict(map(_pair, written)) if written else None


def _pair(written: str) -> tuple[str, Any]:
    key, equals, value = written.partition("=")
    if not (key and equals):
        raise UsageError(f"{written!r:.60} is not KEY=VALUE. Write it like project=atlas.")
    try:
        return key, json.loads(value, parse_constant=str)
    except (ValueError, RecursionError):
        return key, value


def text_or_stdin(text: str) -> str:
    """The text itself, or for `-` what is piped in."""
    if text != "-":
        return text
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig").replace("\r\n", "\n").strip()
    except UnicodeDecodeError as error:
        raise UsageError(f"Standard input is not UTF-8 text: {error}.") from error


def settings_with(changes: list[str] | None) -> Settings:
    groups: dict[str, Any] = {}
    for path, value in (pairs(changes) or {}).items():
        group, _, name = path.partition(".")
        groups.setdefault(group, {})[name] = value
    return Settings(**groups)
