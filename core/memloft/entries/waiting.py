"""A capture as it waits in the spool. Making one needs no index, model or record."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from memloft import checks, limits
from memloft.entries.policy import Policy
from memloft.messages import Aside, Message, as_messages
from memloft.storage.spool import Spool
from memloft.text import blocks
from memloft.text.screening import screened


def storable(messages: Sequence[Message], *, masks: bool, tools: bool) -> list[Message]:
    """The messages that are kept, without recall blocks, private text and credentials."""
    kept = []
    for message in messages:
        is_unwanted = message.role == "system" or (message.role == "tool" and not tools)
        if is_unwanted or isinstance(message, Aside):
            continue
        text = blocks.strip(message.content)
        if text.strip():
            text = screened(checks.text(text, "A message"), masks=masks)
        if text.strip():
            kept.append(message if text == message.content else replace(message, content=text))
    return kept


def within_limit(message: Message, *, masks: bool, policy: Policy) -> list[Message]:
    """What may be stored of a message, in parts, for a caller who must not fail on a long one."""
    size = limits.TEXT_CHARACTERS // 2
    if len(message.content) <= size or message.role == "system":
        return policy.messages(storable([message], masks=masks, tools=True))
    # Before it is cut, or a part would lack the tag or the label that hides its words.
    text = screened(blocks.strip(message.content), masks=masks)
    text = policy.text(replace(message, content=text))
    starts = range(0, len(text), size)
    parts = [replace(message, id=None, content=text[i : i + size]) for i in starts]
    return storable(parts, masks=masks, tools=True)


@dataclass(frozen=True)
class Waiting:
    """With `archives`, a context edit has removed the messages, and tool results count too."""

    space: str | None
    session: str | None
    at: datetime
    messages: list[Message]
    as_summary: bool = False
    archives: bool = False

    def put(
        self,
        spool: Spool,
        name: str | None = None,
        *,
        masks: bool = True,
        tools: bool = False,
        policy: Policy | None = None,
    ) -> bool:
        """Only what may be stored reaches the disk. Give no `policy` if that has had its say.

        Returns whether the messages held no private text and no secret.
        """
        checks.optional_name(self.session, "session")
        kept = storable(self.messages, masks=masks, tools=tools)
        messages = [
            {"role": m.role, "content": m.content, "id": m.id, "name": m.name, "at": m.at}
            | {"tool_call_id": m.tool_call_id}
            for m in (policy.messages(kept) if policy else kept)
        ]
        if messages:
            content = json.dumps(vars(self) | {"messages": messages}, default=datetime.isoformat)
            spool.put(content.encode(), name)
        return kept == self.messages

    @classmethod
    def from_json(cls, content: bytes) -> "Waiting":
        fields = json.loads(content)
        at, messages = checks.time(fields["at"], "at"), as_messages(fields["messages"])
        return cls(**fields | {"at": at, "messages": messages})
