"""Codex's sessions, which it calls rollouts."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from memloft.formats.fields import Record, as_list, as_name, as_object, as_text, joined
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, Incoming
from memloft.messages import Message
from memloft.runtime.tally import NOT_SAID
from memloft.text.typed import typed_text, without_notices

_ROLES = {
    "user_message": "user",
    "agent_message": "assistant",
    "UserMessage": "user",
    "AgentMessage": "assistant",
}


class _Said(NamedTuple):
    """`form` is the kind of row. One message may be written in several."""

    form: str
    message: Message


def read(reading: Reading) -> Iterator[Incoming]:
    meta: Record = {}
    shown: list[_Said] = []
    for number, row in enumerate(reading.lines()):
        payload = as_object(row.get("payload"))
        # A fork repeats its parent's after its own.
        meta = meta or (payload if row.get("type") == "session_meta" else {})
        form, role, text = _words(as_text(row.get("type")), payload)
        if payload.get("type") == "thread_rolled_back":
            shown = _rolled_back(shown, payload.get("num_turns"))
        elif text and not _is_a_subagents(meta):
            # A copy in a fork keeps this time, and not the row's.
            at = reading.time(payload.get("completed_at_ms") or row.get("timestamp"))
            item = as_name(as_object(payload.get("item")).get("id"))
            name = f"{payload.get('turn_id')}/{item}" if item else f"{meta.get('id')}/{number}"
            shown.append(_Said(form, Message(role, text, as_name(name), at=at)))
        else:
            reading.tally.skip(NOT_SAID)
    messages = _once_each(shown)
    reading.tally.skip("repeated", len(shown) - len(messages))
    session = as_name(meta.get("id")) or PurePath(reading.name).stem
    yield ImportedConversation(session, messages, as_text(meta.get("cwd")), shares_ids=True)


def _is_a_subagents(meta: Record) -> bool:
    return bool(as_object(meta.get("source")).keys() & {"subagent", "internal"})


def _words(kind: str, payload: Record) -> tuple[str, str, str]:
    """The row's form, who speaks, and what they said, which for most rows is nothing."""
    if kind == "response_item" and payload.get("type") == "message":
        form, role, texts = "sent", as_text(payload.get("role")), _texts(payload)
    elif payload.get("type") == "item_completed":
        item = as_object(payload.get("item"))
        form, role, texts = "item", _ROLES.get(as_text(item.get("type")), ""), _texts(item)
    else:
        role = _ROLES.get(as_text(payload.get("type")), "") if kind == "event_msg" else ""
        form, texts = "event", [as_text(payload.get("message"))]
    if role == "user":
        return form, role, joined([typed_text(text) for text in texts])
    return form, role, without_notices("".join(texts)) if role == "assistant" else ""


def _texts(message: Record) -> list[str]:
    return [as_text(as_object(part).get("text")) for part in as_list(message.get("content"))]


def _once_each(said: list[_Said]) -> list[Message]:
    """What was shown counts, since what was sent to the model has the client's words too."""
    shown = {each.message.role for each in said if each.form != "sent"}
    kept: list[_Said] = []
    for each in said:
        if each.form == "sent" and each.message.role in shown:
            continue
        if not (kept and kept[-1].form != each.form and _agree(kept[-1].message, each.message)):
            kept.append(each)
    return [each.message for each in kept]


def _agree(one: Message, other: Message) -> bool:
    return (one.role, one.content) == (other.role, other.content)


def _rolled_back(said: list[_Said], turns: object) -> list[_Said]:
    prompts = [each for each in _once_each(said) if each.role == "user"]
    if not (prompts and isinstance(turns, int) and turns > 0):
        return said
    first = prompts[-turns:][0]
    end = next(index for index, each in enumerate(said) if each.message is first)
    while end and _agree(said[end - 1].message, first):
        end -= 1
    return said[:end]
