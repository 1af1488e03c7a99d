"""Keeps an LLM's replies, so that a comparison asks nothing twice and can be resumed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from memloft.errors import UsageError
from memloft.lessons.audit.sealing import hash_of
from memloft.messages import Message
from memloft.models.llm import LLM, Reply, reply_limit
from memloft.storage.durable import replacing


@dataclass(frozen=True)
class CachedLLM:
    """For one thread, and for requests without tools."""

    llm: LLM
    folder: Path
    reasoning_tokens: ClassVar[int] = 0

    @property
    def timeout(self) -> float | None:
        return getattr(self.llm, "timeout", None)

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        asked = [(message.role, message.content) for message in messages]
        max_tokens = reply_limit(self.llm, max_tokens)
        file = self.folder / hash_of(getattr(self.llm, "model", ""), asked, schema, max_tokens)
        if file.exists():
            return Reply(**json.loads(file.read_bytes()))
        reply = self.llm.complete(messages, tools=tools, schema=schema, max_tokens=max_tokens)
        kept = json.dumps({"text": reply.text, "truncated": reply.truncated})
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(file, synced=False) as new:
                new.write(kept.encode())
        except OSError as error:
            raise UsageError(f"Cannot keep replies in {self.folder}: {error.strerror}.") from error
        return reply
