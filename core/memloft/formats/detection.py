"""Tells a file's format from its content."""

import re
from codecs import BOM_UTF8
from contextlib import suppress
from io import BytesIO

from memloft import limits
from memloft.formats import notes, own
from memloft.formats.fields import Record
from memloft.formats.reading import Reading
from memloft.formats.sources import Source, UnreadableError
from memloft.runtime.tally import Tally
from memloft.types import UNDATED

_GLANCE_BYTES = 4_096
# A second, longer look is for a transcript that opens with an image.
_HEAD_BYTES = (limits.MIB // 4, 16 * limits.MIB)
_DEEPEST_MARK = 3
_MEM0_LISTING = re.compile(
    r"\s*+Found \d+ memories:\s++1\. .{1,2000}?\bID: \w{8}\b"
    r"|\s*+┏[^\n]*+\n┃ ID +┃(?: Score +┃)? Memory +┃ Category ".encode(),
    re.DOTALL,
)
# The field that marks a JSON format's records, and the fields that may wrap their array.
_MARKS: dict[str, tuple[str, ...]] = {
    "mapping": ("chatgpt", "conversations"),
    "chat_messages": ("claude", "conversations"),
    "conversations_memory": ("claude-memories", "memories"),
    "project_memories": ("claude-memories", "memories"),
    "memory_files": ("claude-memories", "memories"),
    "projectHash": ("gemini",),
    "memory": ("mem0", "results", "data"),
}


def format_of(source: Source) -> str | None:
    """Only notes go by their file's name, as any text could be one."""
    start = source.head(_GLANCE_BYTES).removeprefix(BOM_UTF8)
    if b"\0" in start:
        return None
    is_note = source.suffix in notes.SUFFIXES
    if start.lstrip()[:1] in (b"{", b"[", b"") or source.suffix == ".jsonl":
        for size in _HEAD_BYTES:
            head = source.head(size)
            if found := _of_json(source, head) or _of_lines(source, head):
                return found
            if len(head) < size:
                break
    return "notes" if is_note and not why_unknown(source) else None


def why_unknown(source: Source) -> str | None:
    """What a file of no known format is, and what to do, if that can be told."""
    start = source.head(_GLANCE_BYTES).removeprefix(BOM_UTF8)
    if not start and source.suffix in (".json", ".jsonl"):
        return f"{source.name} is empty. Export or download it again."
    if re.match(rb"(?:[^\0]\0){4}|(?:\0[^\0]){4}", start):
        return f"{source.name} looks like UTF-16 with no byte-order mark. Save it as UTF-8."
    if _MEM0_LISTING.match(start):
        return (
            f"{source.name} is the listing that mem0's command line prints for people, which "
            "shortens ids and texts. Run that command with --json, and import its output."
        )
    if b"\0" in start and source.suffix in notes.SUFFIXES:
        return f"{source.name} holds NUL characters, so it is no text file. Save it as UTF-8."
    if source.suffix in (".json", ".jsonl") and re.match(rb"\s*+(?:```|//|/\*|#)", start):
        return f"{source.name} opens with a code fence or a comment, which JSON lacks. Remove it."
    if not _is_json(source):
        return None
    if b'"data_files"' in start and b'"export_url"' in start:
        return (
            f"{source.name} is Claude.ai's download manifest, which holds only links. Download "
            "the zips at its export_url links into a folder, and import that."
        )
    return f"{source.name} is JSON, but its format is not recognised."


def _is_json(source: Source) -> bool:
    """Whether it opens as records do. A note may open with "[[link]]" or "[1]"."""
    start = source.head(_GLANCE_BYTES).removeprefix(BOM_UTF8)
    return bool(re.match(rb'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:', start))


def _of_json(source: Source, head: bytes) -> str | None:
    # The field or array that each open container is in.
    path: list[str] = []
    with suppress(UnreadableError):
        for event, value in _reading(source, head).events():
            if event.startswith("start_"):
                path.append("[]")
            elif event.startswith("end_"):
                path.pop()
            elif event == "map_key" and len(path) <= _DEEPEST_MARK:
                path[-1] = value
                name, *wrappers = _MARKS.get(value, ("",))
                bare = len(path) == 1 and name != "mem0"
                places = [["[]"], *([wrapper, "[]"] for wrapper in wrappers)]
                if name and (bare or path[:-1] in places):
                    return name
    return None


def _of_lines(source: Source, head: bytes) -> str | None:
    return next(filter(None, map(_of_line, _reading(source, head).lines())), None)


def _of_line(line: Record) -> str | None:
    kind = line.get("type")
    if kind == own.HEADER:
        return "memloft"
    if (kind == "entity" and "name" in line) or (kind == "relation" and "relationType" in line):
        return "server-memory"
    if kind == "session_meta" and "payload" in line:
        return "codex"
    return "claude-code" if kind and line.keys() & {"sessionId", "leafUuid"} else None


def _reading(source: Source, head: bytes) -> Reading:
    return Reading(source.name, BytesIO(head), Tally(), UNDATED)
