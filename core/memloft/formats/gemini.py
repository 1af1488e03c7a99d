"""Gemini CLI's sessions: a log of changes or, in earlier releases, one JSON object."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from pathlib import Path

from memloft.formats.client_folders import gemini_project
from memloft.formats.fields import Record, as_list, as_name, as_object, as_text
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, Incoming
from memloft.messages import Message
from memloft.runtime.tally import NOT_SAID
from memloft.text.typed import typed_text, without_notices

_WORKSPACE = re.compile(r"<session_context>.*?Workspace Directories:\*\*\s+- ([^\n]+)", re.DOTALL)
_AFTER_A_SUMMARY = "Got it. Thanks for the additional context!"


def read(reading: Reading) -> Iterator[Incoming]:
    header: Record = {}
    said: dict[str, Message | None] = {}
    folder = gemini_project(Path(reading.name).absolute().parent.parent)
    for line in reading.lines():
        header = header or (line if "projectHash" in line else {})
        if (undone := line.get("$rewindTo")) is not None:
            said = {key: said[key] for key in takewhile(lambda key: key != undone, said)}
        # `$patch` and `$set` also take away what no longer fits the context. It was still said.
        listed = as_list(as_object(line.get("$set", line)).get("messages"))
        for row in reading.objects([line] if "id" in line else listed):
            if not folder and (workspace := _WORKSPACE.match(_text(row))):
                folder = workspace[1]
            key = as_name(row.get("id")) or f"#{len(said)}"
            said[key] = None if header.get("kind") == "subagent" else _message(reading, key, row)
    messages = [message for message in said.values() if message]
    reading.tally.skip(NOT_SAID, len(said) - len(messages))
    session = as_name(header.get("sessionId")) or Path(reading.name).stem
    # Of a folder that is not named, the hash still tells one project from another.
    folder = folder or f"/gemini-{as_text(header.get('projectHash'))[:8]}"
    yield ImportedConversation(session, list(_whole_replies(messages)), folder, shares_ids=True)


def _message(reading: Reading, key: str, row: Record) -> Message | None:
    text = _text(row)
    if row.get("type") == "user":
        role, text = "user", typed_text(text)
    elif row.get("type") == "gemini" and text != _AFTER_A_SUMMARY:
        role, text = "assistant", without_notices(text)
    else:
        return None
    return Message(role, text, key, at=reading.time(row.get("timestamp"))) if text else None


def _text(row: Record) -> str:
    content = row.get("content")
    parts = content if isinstance(content, list) else [content]
    said = (part for part in parts if not as_object(part).get("thought"))
    return "".join(as_text(as_object(part).get("text", part)) for part in said)


def _whole_replies(messages: list[Message]) -> Iterator[Message]:
    """The hook is given all that the model said between its tool calls as one reply."""
    for role, own in groupby(messages, key=lambda message: message.role):
        run = list(own)
        whole = replace(run[0], content="\n".join(message.content for message in run))
        yield from run if role == "user" else [whole]
