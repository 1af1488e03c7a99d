"""Generates for many rollouts at once. None waits for another to finish its reply."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeAlias, TypeVar

import torch

from memloft.models.llm import Reply
from memloft.training.learning.players import Play, Player, Request, Result
from memloft.training.learning.policy import Policy, Sample
from memloft.training.learning.tree import Cache, Growth, Tree, read

Played: TypeAlias = tuple[Result, list[Sample]]
"""A job's result, and the tokens of its steps."""
Ranking: TypeAlias = list[tuple[int, float]]
"""The likeliest next tokens, best first, each with its logit."""

_Item = TypeVar("_Item")
_DEFAULT_REPLY_TOKENS = 512
_RANKED = 5
# After so many tokens, it is plain whether a reply is going to be JSON.
_OPENING_TOKENS = 4
# After a repeat of so many tokens, so many more are guessed to repeat too.
_GUESSES = ((6, 8), (3, 3))


@dataclass(frozen=True)
class Job(Generic[Result]):
    """A play, the seed of its sampling, and a number shared by jobs with like contexts.

    Attributes:
        choose: Picks each trained token at temperature 0, given its context. By default the first.
    """

    play: Play[Result]
    seed: str = ""
    family: int = 0
    choose: Callable[[tuple[int, ...], Ranking], int] | None = None


@dataclass
class _Reading:
    """A tree, and what the model has made of it so far."""

    tree: Tree = field(default_factory=Tree)
    cache: Cache = field(default_factory=Cache)
    hidden: list[torch.Tensor] = field(default_factory=list)
    rankings: dict[int, Ranking] = field(default_factory=dict)


class _Cursor(Generic[Result]):
    """Where one play stands. `node` ends the context from which its next token is drawn."""

    def __init__(self, job: Job[Result], policy: Policy) -> None:
        self.player = Player(job.play)
        self.random, self._choose = Random(job.seed), job.choose
        self.samples: list[Sample] = []
        self.request: Request | None = None
        self._chat, self._family = policy.chat, job.family

    def resume(self, readings: dict[object, _Reading], reply: Reply | None = None) -> None:
        self.request = self.player.resume(reply)
        if self.request:
            self.reading = readings.setdefault((self._family, self.request.frozen), _Reading())
            self._prompt = self._chat.prompt(self.request.messages, self.request.tools)
            self._generated: list[int] = []
            self._limit = self.request.max_tokens or _DEFAULT_REPLY_TOKENS
            self._wants_json = self.request.wants_json
            self._trained = not self.request.frozen
            self.node = self.reading.tree.add(self._prompt)[-1]

    def choose(self) -> int:
        ranking = self.reading.rankings[self.node]
        if self._trained and self._choose:
            return self._choose((*self._prompt, *self._generated), ranking)
        return ranking[0][0]

    def take(self, token: int, readings: dict[object, _Reading]) -> None:
        self._generated.append(token)
        if token != self._chat.end and len(self._generated) < self._limit and not self._is_lost():
            (self.node,) = self.reading.tree.add([token], self.node)
            return
        if self._trained:
            self.samples.append(Sample(self._prompt, tuple(self._generated)))
        self.resume(readings, self._chat.reply(self._prompt, self._generated))

    @property
    def is_read(self) -> bool:
        return self.node < len(self.reading.hidden)

    def read_ahead(self) -> None:
        """Adds the likely next tokens to the tree, as replies mostly copy from their context.

        Every token is still drawn from the model. A right guess only saves it a pass.
        """
        text = [*self._prompt, *self._generated]
        for repeated, guessed in _GUESSES:
            ending = text[-repeated:]
            for end in range(len(text) - 1, repeated - 1, -1):
                if text[end - 1] == ending[-1] and text[end - repeated : end] == ending:
                    self.reading.tree.add(text[end : end + guessed], self.node)
                    return

    def _is_lost(self) -> bool:
        if not self._wants_json or len(self._generated) != _OPENING_TOKENS:
            return False
        return self._chat.tokenizer.decode(self._generated).lstrip()[:1] not in "{`"


@dataclass
class Sampler:
    """Runs up to `together` jobs at a time. What it has read, later jobs need not read again."""

    policy: Policy
    together: int
    temperature: float = 0
    _readings: dict[object, _Reading] = field(default_factory=dict)

    def run(self, jobs: Sequence[Job[Result]]) -> list[Played[Result]]:
        return [each for batch in batches(jobs, self.together) for each in self._run(batch)]

    def _run(self, jobs: Sequence[Job[Result]]) -> list[Played[Result]]:
        policy, readings = self.policy, self._readings
        cursors = [_Cursor(job, policy) for job in jobs]
        policy.model.eval()
        with ExitStack() as stack, torch.no_grad():
            for cursor in cursors:
                stack.enter_context(closing(cursor.player))
                cursor.resume(readings)
            while any(cursor.request for cursor in cursors):
                self._advance(cursors, frozen=False)
                with policy.model.disable_adapter():
                    self._advance(cursors, frozen=True)
        return [(cursor.player.result, cursor.samples) for cursor in cursors]

    def _advance(self, cursors: Sequence[_Cursor[Result]], *, frozen: bool) -> None:
        """Until no play waits for this model."""
        while live := [each for each in cursors if each.request and each.request.frozen == frozen]:
            ready = [each for each in live if each.is_read] or _read(self.policy, live)
            if self.temperature and not frozen:
                tokens = _draw(self.policy, ready, self.temperature)
            else:
                _rank(self.policy, ready)
                tokens = [each.choose() for each in ready]
            for cursor, token in zip(ready, tokens, strict=True):
                cursor.take(token, self._readings)


def run_jobs(
    policy: Policy, jobs: Sequence[Job[Result]], temperature: float
) -> list[Played[Result]]:
    """Runs them all together. At temperature 0 the model is greedy."""
    return Sampler(policy, len(jobs), temperature).run(jobs)


def batches(items: Sequence[_Item], size: int) -> Iterator[Sequence[_Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _read(policy: Policy, cursors: list[_Cursor[Result]]) -> list[_Cursor[Result]]:
    """Has the model read all that the cursors have added to their trees, and returns them."""
    for cursor in cursors:
        cursor.read_ahead()
    readings = list({id(cursor.reading): cursor.reading for cursor in cursors}.values())
    growths = [Growth(each.tree, len(each.hidden), each.cache) for each in readings]
    states = read(policy.decoder, growths).split([len(g.tree) - g.start for g in growths])
    for reading, hidden in zip(readings, states, strict=True):
        reading.hidden += hidden.unbind()
    return cursors


def _logits(policy: Policy, cursors: Sequence[_Cursor[Result]]) -> torch.Tensor:
    return policy.logits(torch.stack([each.reading.hidden[each.node] for each in cursors]))


def _rank(policy: Policy, cursors: Sequence[_Cursor[Result]]) -> None:
    if new := [each for each in cursors if each.node not in each.reading.rankings]:
        logits, tokens = (each.tolist() for each in _logits(policy, new).topk(_RANKED))
        for cursor, *row in zip(new, tokens, logits, strict=True):
            cursor.reading.rankings[cursor.node] = list(zip(*row, strict=True))


def _draw(policy: Policy, cursors: Sequence[_Cursor[Result]], temperature: float) -> list[int]:
    # Each play draws from its own generator, so its luck does not depend on its batch.
    totals = (_logits(policy, cursors) / temperature).softmax(-1).cumsum(-1)
    draws = totals.new_tensor([[each.random.random()] for each in cursors]) * totals[:, -1:]
    return list(torch.searchsorted(totals, draws).flatten().tolist())
