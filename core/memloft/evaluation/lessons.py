"""Compares no memory, every lesson, and verified lessons. See docs/figures.md."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import fmean

import numpy as np

from memloft import checks
from memloft.errors import ModelError, UsageError
from memloft.evaluation.lesson_replies import CachedLLM
from memloft.evaluation.lesson_report import ArmResult, paired, wilson
from memloft.evaluation.lesson_tasks import TaskSet
from memloft.lessons.api import Lessons
from memloft.lessons.matching import IN_PROMPT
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
    in_prompt: int = IN_PROMPT,
    cache: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> list[ArmResult]:
    """Measures each arm on each set, in a temporary store. Give it an LLM at temperature 0.

    Args:
        runs: The practice tasks to draw a candidate lesson from, in each set.
        held_out: How many more are in the batch that `learn` gets. A candidate is replayed on
            the rest of that batch, once in each arm.
        in_prompt: The most lessons that an arm retrieves for a task.
        cache: A folder that keeps the LLM's replies for the next time.
    """
    sizes = {"runs": runs, "held_out": held_out, "tests": tests, "in_prompt": in_prompt}
    for name, number in sizes.items():
        checks.count(number, name, least=1)
    if len({each.name for each in task_sets}) < len(task_sets):
        raise UsageError("Two task sets have the same name. Rename one file.")
    for each in task_sets:
        if len(each.practice) < runs + held_out or len(each.test) < tests:
            raise UsageError(
                f"{each.name} has {len(each.practice)} practice and {len(each.test)} test tasks. "
                "Ask for fewer."
            )
    once = LessonSettings(
        repeats=1, threads=1, held_out=runs + held_out, timeout=_SECONDS_PER_REPLY
    )
    settings = Settings(lessons=once)
    with tempfile.TemporaryDirectory() as folder:
        cached = CachedLLM(llm, Path(cache or Path(folder) / "replies"))
        with Loft(Path(folder) / "store", llm=cached, settings=settings) as loft:
            domains = [
                _Domain(each, cached, loft, runs, held_out, tests, in_prompt) for each in task_sets
            ]
            results = []
            for result in _arms(domains):
                results.append(result)
                if progress:
                    progress(len(results), len(domains) * (len(domains) + 3))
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
    in_prompt: int
    baseline: list[float] = field(default_factory=list)

    def learn(self) -> Iterator[ArmResult]:
        lessons, score = self._lessons("own"), self.tasks.score
        learned = lessons.learn(
            self._practice(),
            solve=self._solve,
            score=score,
            candidates=self.runs,
            labels=self.tasks.labels,
        )
        _require_replies([run.error for run in learned.runs if run.error])
        everything = [each.text for each in lessons.list(status=None)]
        candidates = []
        for run in learned.runs[: self.runs]:
            # A small model sometimes rambles past the limit. That run then has no lesson.
            with suppress(ModelError):
                candidates.append(lessons.propose(run))
        kept = list(dict.fromkeys([*candidates, *sorted(everything)]))
        yield self._measure("no memory", [], lambda prompt: [])
        yield self._measure("keep everything", kept, lambda prompt: kept)
        yield self._measure("nearest of everything", kept, partial(self._nearest, kept))
        yield self._measure_admitted("verified", lessons, learned.decisions)

    def take_over(self, source: "_Domain") -> ArmResult:
        arm = f"from {source.tasks.name}"
        lessons, tasks = self._lessons(arm), self._practice()
        decisions = [
            lessons.transfer(
                lesson,
                tasks=tasks,
                solve=self._solve,
                score=self.tasks.score,
                labels=self.tasks.labels,
            )
            for lesson in source._lessons("own").list()
        ]
        return self._measure_admitted(arm, lessons, decisions)

    def _nearest(self, texts: list[str], prompt: str) -> list[str]:
        """Retrieval without verification, to tell what each of the two adds."""
        vectors = np.asarray(self.loft.embedder.embed([prompt, *texts]))
        order = (vectors[1:] @ vectors[0]).argsort()[::-1]
        return [texts[index] for index in order[: self.in_prompt]]

    def _lessons(self, origin: str) -> Lessons:
        return self.loft.memory("comparison", space=f"{self.tasks.name}, {origin}").lessons

    def _practice(self) -> list[Task]:
        return _sample(self.tasks.practice, self.runs + self.held_out)

    def _solve(self, prompt: str, lessons: Sequence[str]) -> str:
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
            [each.text for each in lessons.list()],
            lambda prompt: [
                hit.entry.text for hit in lessons.retrieve(prompt, limit=self.in_prompt)
            ],
            sum(each.tokens for each in decisions),
        )

    def _measure(
        self, arm: str, kept: list[str], choose: Callable[[str], list[str]], replay_tokens: int = 0
    ) -> ArmResult:
        tasks = _sample(self.tasks.test, self.tests)
        asked = [(task.prompt, tuple(choose(task.prompt))) for task in tasks]
        # Tasks with the same lessons follow one another, so that a server reuses its work on them.
        outputs = {each: self._solve(*each) for each in sorted(asked, key=lambda each: each[1])}
        scores = [
            self.tasks.score(task, outputs[each]) for task, each in zip(tasks, asked, strict=True)
        ]
        tokens = [sum(count_tokens(m.content) for m in _messages(*each)) for each in asked]
        self.baseline = self.baseline or scores
        return ArmResult(
            task_set=self.tasks.name,
            arm=arm,
            lessons=len(kept),
            tasks=len(scores),
            accuracy=fmean(scores),
            interval=wilson(scores),
            difference=paired(self.baseline, scores),
            prompt_tokens=fmean(tokens),
            replay_tokens=replay_tokens,
            texts=tuple(kept),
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
