"""The folders in which coding clients keep a project's transcripts and their own notes on it."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

CLIENT_HOMES = (".claude", ".codex", ".gemini")

# Claude Code names the folder after the project's path, with "-" for all but letters and digits.
_NAMED_AFTER_A_PATH = re.compile(r"(?:[A-Za-z]-)?-[A-Za-z0-9-]*")


def gemini_project(folder: Path) -> str:
    """The project that a folder of Gemini CLI's is for. Empty for any other folder."""
    with suppress(OSError, ValueError):
        return (folder / ".project_root").read_text(encoding="utf-8-sig").strip()
    return ""


def project_of_note(name: str, chats: Mapping[Path, str]) -> str | None:
    """The project that a client wrote this note about. None if it is no such note.

    Args:
        chats: For each folder of transcripts, where one of them took place.
    """
    memory = (each for each in Path(name).absolute().parents if each.name == "memory")
    for folder in (each.parent for each in memory):
        if project := gemini_project(folder) or chats.get(folder):
            return project
        if _NAMED_AFTER_A_PATH.fullmatch(folder.name):
            # Transcripts are deleted after a month, and notes are not.
            drive, _, rest = folder.name.partition("-")
            root, rest = (f"{drive}:/", rest[1:]) if drive else ("/", rest)
            return _found_below(Path(root), rest) or root + rest.replace("-", "/")
    return None


def is_clients_own(name: str) -> bool:
    """Whether a text is a skill, a plan or a tool's output, and so no note of the user's."""
    folders = Path(name).absolute().parents
    deep_in_a_home = any(each.name in CLIENT_HOMES for each in folders[1:])
    return deep_in_a_home and not any(each.name in ("memory", "rules") for each in folders)


def _found_below(folder: Path, name: str) -> str | None:
    if not name:
        return str(folder)
    with suppress(OSError):
        for child in sorted(os.listdir(folder)):  # noqa: PTH208
            start = re.sub("[^A-Za-z0-9]", "-", child) + "-"
            fits = f"{name}-".startswith(start) and (folder / child).is_dir()
            if found := fits and _found_below(folder / child, name[len(start) :]):
                return found
    return None
