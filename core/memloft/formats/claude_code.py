"""Claude Code's transcripts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath

from memloft.formats.fields import Record, as_list, as_name, as_object, as_text, joined, text_blocks
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, Incoming
from memloft.messages import Message
from memloft.runtime.tally import NOT_SAID
from memloft.text.typed import typed_text, without_notices

_FLAGS = ("isSidechain", "isMeta", "isCompactSummary", "isApiErrorMessage")
_PEOPLE = ("human", "user")
_PEOPLES_SOURCES = (None, "typed", "queued", "suggestion_accepted", "sdk", *_PEOPLE)
# The field of each kind of row that names the chat. The user's own name for it comes first.
_TITLES = {"custom-title": "customTitle", "ai-title": "aiTitle", "summary": "summary"}
_SCHEDULERS = ("CronCreate", "ScheduleWakeup")


def read(reading: Reading) -> Iterator[Incoming]:
    # A session belongs to the project that it started in, as it does for the hook.
    folders: dict[str, str] = {}
    titles: dict[tuple[str, str | None], str] = {}

    def place(said: tuple[Record, Message]) -> tuple[str, str]:
        session = as_name(said[0].get("sessionId")) or PurePath(reading.name).stem
        return session, folders.setdefault(session, as_text(said[0].get("cwd")))

    for (session, folder), own in groupby(_said(reading, titles), key=place):
        turns = []
        for _, rows in groupby(own, key=_reply_id):
            parts = [message for _, message in rows]
            turns.append(replace(parts[0], content=joined([each.content for each in parts])))
        title = _title(titles, [session, *(turn.id for turn in reversed(turns))])
        yield ImportedConversation(session, turns, folder, shares_ids=True, title=title)


def _title(titles: dict[tuple[str, str | None], str], keys: list[str | None]) -> str:
    """A summary names its last message. A lone one may name that of the chat that this resumes."""
    own = (titles.get((kind, key)) for kind in _TITLES for key in keys)
    summaries = [text for (kind, _), text in titles.items() if kind == "summary"]
    return next(filter(None, own), summaries[0] if len(summaries) == 1 else "")


def _reply_id(said: tuple[Record, Message]) -> object:
    """The same for the rows of one reply, and for no others."""
    row, message = said
    shared = as_object(row.get("message")).get("id") if message.role == "assistant" else None
    return shared or object()


def _said(
    reading: Reading, titles: dict[tuple[str, str | None], str]
) -> Iterator[tuple[Record, Message]]:
    """It notes each title by its kind, and by the session or message that it is for."""
    seen = set()
    scheduled: set[str] = set()
    at = None
    for row in reading.lines():
        scheduled.update(_scheduled_in(row))
        if (kind := as_text(row.get("type"))) in _TITLES:
            key = as_name(row.get("leafUuid") or row.get("sessionId"))
            titles[kind, key or PurePath(reading.name).stem] = as_text(row.get(_TITLES[kind]))
        uuid = as_name(row.get("uuid"))
        role, text = _words(row)
        if not text or (role == "user" and text in scheduled):
            reading.tally.skip(NOT_SAID)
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
    if row.get("type") == "assistant":
        return "assistant", joined([without_notices(text) for text in texts])
    return "user", joined([typed_text(text) for text in texts]) if _is_a_persons(row) else ""


def _is_a_persons(row: Record) -> bool:
    sender = as_object(row.get("origin")).get("kind")
    return sender in _PEOPLE if sender else row.get("promptSource") in _PEOPLES_SOURCES


def _scheduled_in(row: Record) -> Iterator[str]:
    """The prompts that the model has arranged to be sent. Earlier releases do not mark them."""
    for block in map(as_object, as_list(as_object(row.get("message")).get("content"))):
        if block.get("type") == "tool_use" and block.get("name") in _SCHEDULERS:
            yield typed_text(as_text(as_object(block.get("input")).get("prompt")))


def _is_typed_prompt(attachment: Record) -> bool:
    return (
        attachment.get("type") == "queued_command"
        and attachment.get("commandMode") == "prompt"
        and _is_a_persons(attachment)
    )
