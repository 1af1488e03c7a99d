"""Compares no memory, every lesson, and verified lessons. See docs/figures.md."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path
from statistics import fmean

from memloft import checks
from memloft.errors import ModelError, UsageError
from memloft.evaluation.lesson_replies import CachedLLM
from memloft.evaluation.lesson_report import ArmResult, paired, wilson
from memloft.evaluation.lesson_tasks import TaskSet
from memloft.lessons.api import Lessons
from memloft.lessons.values import Decision, Task
from memloft.loft import Loft
from memloft.messages import Message
from memloft.models.llm import LLM
from memloft.models.replies import without_thinking
from memloft.models.tokens import count_tokens
from memloft.settings import Settings
from memloft.settings.groups import LessonSettings
from memloft.types import Progress

_SECONDS_PER_REPLY = 1_800


def compare_lessons(
    task_sets: Sequence[TaskSet],
    llm: LLM,
    *,
    runs: int = 10,
    held_out: int = 10,
    tests: int = 50,
    cache: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> list[ArmResult]:
    """Measures each arm on each set, in a temporary store. Give it an LLM at temperature 0.

    Args:
        runs: The practice tasks to draw a candidate lesson from, in each set.
        held_out: The other practice tasks on which each candidate is replayed, once in each arm.
        cache: A folder that keeps the LLM's replies for the next time.
    """
    for name, number in {"runs": runs, "held_out": held_out, "tests": tests}.items():
        checks.count(number, name, least=1)
    if len({each.name for each in task_sets}) < len(task_sets):
        raise UsageError("Two task sets have the same name. Rename one file.")
    for each in task_sets:
        if len(each.practice) < runs + held_out or len(each.test) < tests:
            raise UsageError(
                f"{each.name} has {len(each.practice)} practice and {len(each.test)} test tasks. "
                "Ask for fewer."
            )
    once = LessonSettings(repeats=1, threads=1, held_out=held_out, timeout=_SECONDS_PER_REPLY)
    settings = Settings(lessons=once)
    with tempfile.TemporaryDirectory() as folder:
        cached = CachedLLM(llm, Path(cache or Path(folder) / "replies"))
        with Loft(Path(folder) / "store", llm=cached, settings=settings) as loft:
            domains = [_Domain(each, cached, loft, runs, held_out, tests) for each in task_sets]
            results = []
            for result in _arms(domains):
                results.append(result)
                if progress:
                    progress(len(results), len(domains) * (len(domains) + 2))
    return sorted(results, key=lambda result: [s.name for s in task_sets].index(result.task_set))


def _arms(domains: Sequence["_Domain"]) -> Iterator[ArmResult]:
    for domain in domains:
        yield from domain.learn()
    for source, target in permutations(domains, 2):
        yield target.take_over(source)


@dataclass
class _Domain:
    tasks: TaskSet
    llm: LLM
    loft: Loft
    runs: int
    held_out: int
    tests: int
    baseline: list[float] = field(default_factory=list)

    def learn(self) -> Iterator[ArmResult]:
        lessons, score = self._lessons("own"), self.tasks.score
        yield self._measure("no memory", 0, lambda prompt: [])
        candidates = {}
        for task in self._practice()[: self.runs]:
            run = lessons.record(task, solve=self._solve, score=score)
            _require_replies([run.error] if run.error else [])
            # A small model sometimes rambles past the limit. That run then has no lesson.
            with suppress(ModelError):
                candidates[lessons.propose(run)] = run
        yield self._measure("keep everything", len(candidates), lambda prompt: list(candidates))
        held_out, labels = self._practice()[self.runs :], self.tasks.labels
        decisions = [
            lessons.admit(
                text, tasks=held_out, solve=self._solve, score=score, source=run, labels=labels
            )
            for text, run in candidates.items()
        ]
        yield self._measure_admitted("verified", lessons, decisions)

    def take_over(self, source: "_Domain") -> ArmResult:
        arm = f"from {source.tasks.name}"
        lessons, held_out, labels = (
            self._lessons(arm),
            self._practice()[self.runs :],
            self.tasks.labels,
        )
        decisions = [
            lessons.transfer(
                lesson, tasks=held_out, solve=self._solve, score=self.tasks.score, labels=labels
            )
            for lesson in source._lessons("own").list()
        ]
        return self._measure_admitted(arm, lessons, decisions)

    def _lessons(self, origin: str) -> Lessons:
        return self.loft.memory("comparison", space=f"{self.tasks.name}, {origin}").lessons

    def _practice(self) -> list[Task]:
        return _sample(self.tasks.practice, self.runs + self.held_out)

    def _solve(self, prompt: str, lessons: list[str]) -> str:
        messages = _messages(prompt, lessons)
        return without_thinking(
            self.llm.complete(messages, max_tokens=self.tasks.answer_tokens).text
        )

    def _measure_admitted(
        self, arm: str, lessons: Lessons, decisions: Sequence[Decision]
    ) -> ArmResult:
        _require_replies([failure for each in decisions for failure in each.failures])
        return self._measure(
            arm,
            len(lessons.list()),
            lambda prompt: [hit.entry.text for hit in lessons.retrieve(prompt)],
            sum(each.tokens for each in decisions),
        )

    def _measure(
        self, arm: str, kept: int, choose: Callable[[str], list[str]], replay_tokens: int = 0
    ) -> ArmResult:
        scores, tokens = [], []
        for task in _sample(self.tasks.test, self.tests):
            chosen = choose(task.prompt)
            scores.append(self.tasks.score(task, self._solve(task.prompt, chosen)))
            tokens.append(sum(count_tokens(m.content) for m in _messages(task.prompt, chosen)))
        self.baseline = self.baseline or scores
        return ArmResult(
            task_set=self.tasks.name,
            arm=arm,
            lessons=kept,
            tasks=len(scores),
            accuracy=fmean(scores),
            interval=wilson(scores),
            difference=paired(self.baseline, scores),
            prompt_tokens=fmean(tokens),
            replay_tokens=replay_tokens,
        )


def _messages(prompt: str, lessons: Sequence[str]) -> list[Message]:
    # The lessons come first, where a server can reuse its work on them.
    advice = "".join(f"\nLesson: {lesson}" for lesson in lessons)
    return [Message("system", f"Reply with the answer only.{advice}"), Message("user", prompt)]


def _sample(tasks: Sequence[Task], size: int) -> list[Task]:
    """Always the same tasks, and a larger sample starts with a smaller one."""
    return random.Random(0).sample(tasks, len(tasks))[:size]


def _require_replies(failures: Sequence[str]) -> None:
    if failures:
        raise ModelError(f"The comparison stopped, because a run failed: {failures[0]}")
