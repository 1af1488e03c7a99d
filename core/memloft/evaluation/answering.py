"""Has an LLM answer a question from what is recalled, and counts what that costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from memloft.errors import ModelError
from memloft.messages import Message
from memloft.models.llm import LLM, Reply, ask, reply_limit
from memloft.models.tokens import count_tokens

_MOST_TOKENS = 40
_INSTRUCTIONS = (
    "Answer the question about earlier conversations with a short phrase, not a sentence. "
    "Use the quoted memories, if there are any. For a question about time, give a date."
)


@dataclass
class MeteredLLM:
    """An LLM that counts its calls and tokens. Unreported tokens are estimated."""

    llm: LLM
    calls: int = 0
    tokens: int = 0
    reasoning_tokens: ClassVar[int] = 0

    @property
    def timeout(self) -> object:
        return getattr(self.llm, "timeout", None)

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        self.calls += 1
        limit = reply_limit(self.llm, max_tokens)
        reply = self.llm.complete(messages, tools=tools, schema=schema, max_tokens=limit)
        self.tokens += reply.prompt_tokens or sum(count_tokens(each.content) for each in messages)
        self.tokens += reply.completion_tokens or count_tokens(reply.text)
        return reply

    def take(self) -> tuple[int, int]:
        """The calls and tokens since the last time."""
        used, self.calls, self.tokens = (self.calls, self.tokens), 0, 0
        return used


def answer(llm: LLM, question: str, recalled: str) -> str:
    """An answer that is cut off counts as it stands. A failed call raises: 0 would mislead."""
    asked = f"{recalled}\n\nQuestion: {question}\nShort answer:".lstrip()
    messages = [Message("system", _INSTRUCTIONS), Message("user", asked)]
    try:
        return ask(llm, messages, max_tokens=_MOST_TOKENS).text
    except ModelError as error:
        raise ModelError(f"The LLM could not answer {question!r:.80}: {error}") from error
