"""ChatGPT's `conversations.json`."""

from collections.abc import Iterator
from datetime import datetime

from memloft.formats.branches import OTHER_BRANCH, kept_branch
from memloft.formats.chatgpt_text import plain_text
from memloft.formats.fields import Record, as_list, as_name, as_object, as_text, joined
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import (
    ImportedConversation,
    ImportedStatement,
    ImportedStatements,
    Incoming,
)
from memloft.messages import Message
from memloft.runtime.tally import BROKEN, EMPTY

_FENCE = "```"


def read(reading: Reading) -> Iterator[Incoming]:
    for conversation in reading.records("conversations"):
        if conversation.get("is_do_not_remember"):
            reading.tally.skip('conversation marked "do not remember"')
        elif not isinstance(conversation.get("mapping"), dict):
            reading.tally.skip(BROKEN)
        else:
            yield from _conversation(reading, conversation)


def _conversation(reading: Reading, conversation: Record) -> Iterator[Incoming]:
    nodes = {key: as_object(node) for key, node in conversation["mapping"].items()}
    messages = {key: as_object(node.get("message")) for key, node in nodes.items()}
    times = {key: reading.time(message.get("create_time")) for key, message in messages.items()}
    parents = {key: as_name(node.get("parent")) for key, node in nodes.items()}
    branch = kept_branch(parents, times, as_name(conversation.get("current_node")))
    reading.tally.skip(OTHER_BRANCH, sum(bool(messages[key]) for key in nodes.keys() - set(branch)))
    turns: list[Message] = []
    memories: list[ImportedStatement] = []
    at = reading.time(conversation.get("create_time"))
    for key in (key for key in branch if messages[key]):
        message, at = messages[key], times[key] or at
        message_id = as_name(message.get("id")) or as_name(key)
        role = as_object(message.get("author")).get("role")
        content, recipient = as_object(message.get("content")), message.get("recipient") or "all"
        hidden = as_object(message.get("metadata")).get("is_visually_hidden_from_conversation")
        is_text = content.get("content_type") in ("text", "multimodal_text")
        if content.get("content_type") == "user_editable_context":
            memories += _custom_instructions(content, at)
        elif role == "assistant" and recipient == "bio":
            text = _text(content) or as_text(content.get("text"))
            memories.append(ImportedStatement(text, "assistant", at, message_id))
        elif role in ("user", "assistant") and recipient == "all" and is_text and not hidden:
            turns.append(Message(role, _text(content), message_id, at=at))
        else:
            reading.tally.skip("system, tool or reasoning message")
    if memories:
        yield ImportedStatements(memories, listing="")
    session = as_name(conversation.get("id")) or as_name(conversation.get("conversation_id"))
    if turns:
        title = as_text(conversation.get("title"))
        yield ImportedConversation(session or turns[0].id or "chatgpt", turns, title=title)
    elif not memories:
        reading.tally.skip(EMPTY)


def _text(content: Record) -> str:
    parts = (
        part.get("text") if as_object(part).get("content_type") == "audio_transcription" else part
        for part in as_list(content.get("parts"))
    )
    return joined([plain_text(as_text(part)) for part in parts])


def _custom_instructions(content: Record, at: datetime | None) -> Iterator[ImportedStatement]:
    for field in ("user_profile", "user_instructions"):
        _, _, rest = as_text(content.get(field)).partition(_FENCE)
        if words := rest.rpartition(_FENCE)[0].strip():
            yield ImportedStatement(words, at=at)
