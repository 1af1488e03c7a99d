"""Gemini CLI's sessions: a log of changes or, in earlier releases, one JSON object."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain, groupby, takewhile
from pathlib import Path

from memloft.formats.client_folders import gemini_project
from memloft.formats.fields import Record, as_list, as_name, as_object, as_text
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, Incoming
from memloft.formats.sources import UnreadableError
from memloft.messages import Message
from memloft.runtime.tally import NOT_SAID
from memloft.text.typed import typed_text, without_notices

_WORKSPACE = re.compile(r"<session_context>.*?Workspace Directories:\*\*\s+- ([^\n]+)", re.DOTALL)
_AFTER_A_SUMMARY = "Got it. Thanks for the additional context!"
_CLIENTS_REPLIES = (
    _AFTER_A_SUMMARY,
    "[The previous response was interrupted before it completed.]",
)
_ROLES = {"user": "user", "gemini": "assistant"}


def read(reading: Reading) -> Iterator[Incoming]:
    header: Record = {}
    chat, title = _Chat(), ""
    folder = gemini_project(Path(reading.name).absolute().parent.parent)
    lines = reading.lines()
    if (first := next(lines, None)) is None:
        raise UnreadableError(f"{reading.name} is cut short or is not valid JSON.")
    for line in chain([first], lines):
        header = header or (line if "projectHash" in line else {})
        title = as_text(as_object(line.get("$set", line)).get("summary")) or title
        if "$rewindTo" in line:
            chat.rewind(as_text(line["$rewindTo"]))
        # `$patch` and `$set` also take away what no longer fits the context. It was still said.
        listed = as_list(as_object(line.get("$set", line)).get("messages"))
        for row in reading.objects([line] if "id" in line else listed):
            if not folder and (workspace := _WORKSPACE.match(_text(row))):
                folder = workspace[1]
            chat.add(row, reading.time(row.get("timestamp")))
        if listed or "$patch" in line:
            chat.is_being_copied = False
    messages = [each for each in chat.said.values() if each and header.get("kind") != "subagent"]
    reading.tally.skip(NOT_SAID, len(chat.said) - len(messages))
    session = as_name(header.get("sessionId")) or Path(reading.name).stem
    # Of a folder that is not named, the hash still tells one project from another.
    folder = folder or f"/gemini-{as_text(header.get('projectHash'))[:8]}"
    turns = list(_whole_replies(messages))
    yield ImportedConversation(session, turns, folder, shares_ids=True, title=title)


class _Chat:
    """Each row by its id, in order. One in which nobody speaks is None."""

    def __init__(self) -> None:
        self.said: dict[str, Message | None] = {}
        # After a summary, the turns that stay in the context are written again under new ids.
        self.is_being_copied = False
        self._words: set[tuple[str, str]] = set()

    def add(self, row: Record, at: datetime | None) -> None:
        key, text = as_name(row.get("id")) or f"#{len(self.said)}", _text(row)
        role = _ROLES.get(as_text(row.get("type")))
        if text == _AFTER_A_SUMMARY and self.said and key not in self.said:
            self.said[next(reversed(self.said))], self.is_being_copied = None, True
        text = typed_text(text) if role == "user" else without_notices(text)
        is_copy = self.is_being_copied and (role, text) in self._words
        if role and text and text not in _CLIENTS_REPLIES and not is_copy:
            self.said[key] = Message(role, text, key, at=at)
            self._words.add((role, text))
        else:
            self.said.setdefault(key, None)

    def rewind(self, first_undone: str) -> None:
        kept = takewhile(lambda key: key != first_undone, self.said)
        self.said = {key: self.said[key] for key in kept}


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
