"""Claude.ai's `conversations.json` and `memories.json`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from memloft.formats import notes
from memloft.formats.branches import OTHER_BRANCH, kept_branch
from memloft.formats.fields import Record, as_name, as_object, as_text, joined, text_blocks
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation, ImportedStatements, Incoming
from memloft.messages import Message
from memloft.runtime.tally import BROKEN, EMPTY
from memloft.types import UNDATED

_ROLES = {"human": "user", "assistant": "assistant"}
_PLACEHOLDER = re.compile(r"```\s*This block is not supported on your current device yet\.\s*```")


def read_conversations(reading: Reading) -> Iterator[Incoming]:
    for conversation in reading.records("conversations"):
        if turns := list(_turns(reading, conversation)):
            session = as_name(conversation.get("uuid")) or turns[0].id or "claude"
            yield ImportedConversation(session, turns, title=as_text(conversation.get("name")))
        else:
            reading.tally.skip(EMPTY if "chat_messages" in conversation else BROKEN)


def read_memories(reading: Reading) -> Iterator[Incoming]:
    for memories in reading.records("memories"):
        projects = as_object(memories.get("project_memories"))
        files = [
            {"path": "conversations", "content": memories.get("conversations_memory")},
            *({"path": f"project {key}", "content": text} for key, text in projects.items()),
            *reading.objects(memories.get("memory_files")),
        ]
        for index, file in enumerate(files):
            at = reading.time(file.get("updated_at"))
            found = notes.statements(reading, as_text(file.get("content")), "assistant")
            listing = f"Claude's memory ({as_name(file.get('path')) or index})"
            yield ImportedStatements([replace(e, at=at or e.at) for e in found], listing=listing)


def _turns(reading: Reading, conversation: Record) -> Iterator[Message]:
    listed = reading.objects(conversation.get("chat_messages"))
    messages = {as_name(each.get("uuid")) or f"#{i}": each for i, each in enumerate(listed)}
    at = reading.time(conversation.get("created_at"))
    times = {}
    for key, message in messages.items():
        times[key] = at = reading.time(message.get("created_at")) or at
    parents = {key: as_name(each.get("parent_message_uuid")) for key, each in messages.items()}
    if any(parent in messages for parent in parents.values()):
        kept = kept_branch(parents, times, as_name(conversation.get("current_leaf_message_uuid")))
        reading.tally.skip(OTHER_BRANCH, len(messages) - len(kept))
    else:
        kept = sorted(messages, key=lambda key: times[key] or UNDATED)
    for key in kept:
        if role := _ROLES.get(as_text(messages[key].get("sender")).lower()):
            yield Message(role, _text(messages[key]), key, at=times[key])
        else:
            reading.tally.skip(BROKEN)


def _text(message: Record) -> str:
    if content := message.get("content"):
        return joined(text_blocks(content))
    return joined(_PLACEHOLDER.split(as_text(message.get("text"))))
