"""Tells a file's format from its content."""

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
# The field that marks a JSON format's records, and the field that may wrap their array.
_MARKS = {
    "mapping": ("chatgpt", "conversations"),
    "chat_messages": ("claude", "conversations"),
    "conversations_memory": ("claude-memories", "memories"),
    "project_memories": ("claude-memories", "memories"),
    "memory_files": ("claude-memories", "memories"),
    "memory": ("mem0", "results"),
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
    return "notes" if is_note else None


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
                name, wrapper = _MARKS.get(value, (None, ""))
                bare = len(path) == 1 and name != "mem0"
                if name and (bare or path[:-1] in (["[]"], [wrapper, "[]"])):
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
    return "claude-code" if kind and line.keys() & {"sessionId", "leafUuid"} else None


def _reading(source: Source, head: bytes) -> Reading:
    return Reading(source.name, BytesIO(head), Tally(), UNDATED)
