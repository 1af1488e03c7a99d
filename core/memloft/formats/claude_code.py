"""Claude Code's transcripts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath

from memloft.formats.claude_code_text import typed_text
from memloft.formats.fields import Record, as_name, as_object, joined, text_blocks
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, Incoming
from memloft.messages import Message

_FLAGS = ("isSidechain", "isMeta", "isCompactSummary", "isApiErrorMessage")


def read(reading: Reading) -> Iterator[Incoming]:
    # A session belongs to the project that it started in, as it does for the hook.
    folders: dict[str, str | None] = {}

    def place(said: tuple[Record, Message]) -> tuple[str, str | None]:
        session = as_name(said[0].get("sessionId")) or PurePath(reading.name).stem
        return session, folders.setdefault(session, as_name(said[0].get("cwd")))

    for (session, folder), own in groupby(_said(reading), key=place):
        turns = []
        for _, rows in groupby(own, key=_reply_id):
            parts = [message for _, message in rows]
            turns.append(replace(parts[0], content=joined([each.content for each in parts])))
        yield ImportedConversation(session, turns, folder, shares_ids=True)


def _reply_id(said: tuple[Record, Message]) -> object:
    """The same for the rows of one reply, and for no others."""
    row, message = said
    shared = as_object(row.get("message")).get("id") if message.role == "assistant" else None
    return shared or object()


def _said(reading: Reading) -> Iterator[tuple[Record, Message]]:
    seen = set()
    at = None
    for row in reading.lines():
        uuid = as_name(row.get("uuid"))
        role, text = _words(row)
        if not text:
            reading.tally.skip("client, tool or subagent row")
        elif uuid and uuid in seen:
            reading.tally.skip("repeated")
        else:
            seen.add(uuid)
            at = reading.time(row.get("timestamp")) or at
            yield row, Message(role, text, uuid, at=at)


def _words(row: Record) -> tuple[str, str]:
    """Who speaks in a row, and what they said, which for most rows is nothing."""
    content = None
    if row.get("type") in ("user", "assistant"):
        content = as_object(row.get("message")).get("content")
    elif row.get("type") == "attachment" and _is_typed_prompt(as_object(row.get("attachment"))):
        content = row["attachment"].get("prompt")
    texts = [] if any(map(row.get, _FLAGS)) else text_blocks(content)
    role = "assistant" if row.get("type") == "assistant" else "user"
    return role, joined([typed_text(text) for text in texts])


def _is_typed_prompt(attachment: Record) -> bool:
    return (
        attachment.get("type") == "queued_command"
        and attachment.get("commandMode") == "prompt"
        and as_object(attachment.get("origin")).get("kind") in (None, "human", "user")
    )
