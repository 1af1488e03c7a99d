"""What a trainer needs of a method, and what it gets back from one episode."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar

from memloft.errors import ModelError
from memloft.messages import Message
from memloft.models.embedder import Embedder, OnnxEmbedder, embed
from memloft.models.llm import LLM, Reply, reply_limit
from memloft.training.episodes import Episode
from memloft.training.judges import Judge, LabelJudge
from memloft.training.sandbox import RememberingEmbedder
from memloft.training.settings import EpisodeSettings


@dataclass(frozen=True)
class Step:
    """One call of the model: all that it saw, and its reply."""

    messages: tuple[Message, ...]
    tools: Sequence[Mapping[str, Any]]
    reply: Reply


@dataclass(frozen=True)
class Rollout:
    """One play of an episode.

    Attributes:
        steps: Every call of the model, in order.
        scores: `reward`, `success` (0 or 1), and each part of the reward.
        failed_at: In SaliMory, the earliest stage that went wrong, if the answer is wrong.
    """

    steps: Sequence[Step]
    scores: dict[str, float]
    failed_at: str | None = None

    @property
    def reward(self) -> float:
        return self.scores["reward"]


@dataclass(frozen=True)
class Pair:
    """The same role's steps in two rollouts of one episode, by their positions in the group."""

    better: int
    better_steps: range
    worse: int
    worse_steps: range
    gap: float


@dataclass
class Recorder:
    """An LLM that keeps its steps, and lets no answer be longer than `most_tokens`."""

    llm: LLM
    most_tokens: int
    steps: list[Step] = field(default_factory=list)
    reasoning_tokens: ClassVar[int] = 0

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        limit = reply_limit(self.llm, min(max_tokens or self.most_tokens, self.most_tokens))
        reply = self.llm.complete(messages, tools=tools, schema=schema, max_tokens=limit)
        self.steps.append(Step(tuple(messages), tools, reply))
        return reply

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Passes over a reply that is unusable. If none came, a low score would mislead."""
        before = len(self.steps)
        try:
            yield
        except ModelError:
            if len(self.steps) == before:
                raise


class Environment(ABC):
    """Plays episodes on the real store with any `LLM`, and rewards the result."""

    name: ClassVar[str]

    def __init__(
        self,
        settings: EpisodeSettings | None = None,
        *,
        judge: Judge | None = None,
        embedder: Embedder | None = None,
    ) -> None:
        self.settings = settings or EpisodeSettings()
        self.judge = judge or LabelJudge()
        self.embedder = RememberingEmbedder(embedder or OnnxEmbedder())
        # A store would fall back on keywords, and so teach the model other tools than it will get.
        embed(self.embedder, ["Is the embedder within reach?"])

    @abstractmethod
    def play(self, episode: Episode, llm: LLM, generator: LLM | None = None) -> Rollout:
        """Lets `llm` drive the memory. In SaliMory, `generator` answers; by default `llm` does."""

    @abstractmethod
    def demonstrate(self, episode: Episode) -> Rollout:
        """The play of a script that knows the labels."""

    def pairs(self, group: Sequence[Rollout]) -> list[Pair]:
        """The contrasts among rollouts of one episode, if the method has any."""
        return []
