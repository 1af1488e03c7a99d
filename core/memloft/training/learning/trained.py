"""A trained adapter as an `LLM`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar, Self

from accelerate import PartialState

from memloft.errors import UsageError
from memloft.messages import MessageLike, as_messages
from memloft.models.llm import LLM, Reply
from memloft.training.learning.policy import Policy
from memloft.training.learning.sampler import Job, run_jobs


@dataclass(frozen=True)
class TrainedLLM:
    """Replies greedily, to one conversation at a time."""

    policy: Policy
    with_adapter: bool = True
    _lock: Lock = field(default_factory=Lock)
    reasoning_tokens: ClassVar[int] = 0

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Policy.trained(folder, PartialState().device))

    @property
    def base(self) -> Self:
        """The same model without its adapter."""
        return replace(self, with_adapter=False)

    def complete(
        self,
        messages: Sequence[MessageLike],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        if not (asked := as_messages(messages)):
            raise UsageError("There are no messages to reply to.")

        def play(adapted: LLM, frozen: LLM) -> Reply:
            llm = adapted if self.with_adapter else frozen
            return llm.complete(asked, tools=tools, schema=schema, max_tokens=max_tokens)

        with self._lock:
            tokens = len(self.policy.chat.prompt(asked, tools)) + (max_tokens or 0)
            if tokens > (most := self.policy.decoder.config.max_position_embeddings):
                raise UsageError(f"This needs {tokens:,} tokens, and the model takes {most:,}.")
            ((reply, _),) = run_jobs(self.policy, [Job(play)], temperature=0)
        return reply
