"""Checks on what callers hand to `Memory.lessons`."""

import math
from collections.abc import Iterable

import numpy as np

from memloft import checks, limits
from memloft.errors import UsageError
from memloft.lessons.attempts import Solver
from memloft.lessons.values import Lesson, Run, Score, Solve, Task
from memloft.models.llm import LLM
from memloft.runtime.scope import Scope
from memloft.types import Hit


def solver(scope: Scope, solve: Solve, score: Score, timeout: float | None) -> Solver:
    for name, function in (("solve(prompt, lessons)", solve), ("score(task, output)", score)):
        if not callable(function):
            raise UsageError(f"{name} must be a function, not {type(function).__name__}.")
    if timeout is None:
        timeout = scope.settings.lessons.timeout
    if not isinstance(timeout, int | float) or math.isnan(timeout) or timeout <= 0:
        raise UsageError(f"timeout must be a number of seconds above 0, not {timeout!r:.60}.")
    return Solver(solve, score, timeout)


def llm(scope: Scope, method: str) -> LLM:
    if scope.llm is None:
        raise UsageError(
            f"{method} needs an LLM. Give the Loft one, or word the lesson yourself and `admit` it."
        )
    return scope.llm


def task(value: object) -> Task:
    if not isinstance(value, Task):
        raise UsageError(f"A task must be a Task(prompt, answer), not {type(value).__name__}.")
    if not checks.string(value.prompt, "A task's prompt").strip():
        raise UsageError("A task's prompt is empty. Give what is to be solved.")
    prompt = checks.text(value.prompt, "A task's prompt")
    answer = checks.string(value.answer, "A task's answer")
    checks.within(len(answer), limits.TEXT_CHARACTERS, "A task's answer")
    return Task(prompt, answer)


def score(value: object) -> float:
    """As from a `score` function, a truth value counts as 0 or 1."""
    return checks.fraction(float(value) if isinstance(value, bool | np.bool_) else value, "score")


def items(values: object, what: str) -> list[object]:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes):
        raise UsageError(f"{what} must be a list, not {type(values).__name__}.")
    return list(values)


def id_of(value: object, what: str = "An id") -> str:
    if isinstance(value, Hit):
        return value.entry.id
    return value.id if isinstance(value, Run | Lesson) else checks.name(value, what)
