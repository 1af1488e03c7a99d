"""The values that `Memory.lessons` takes and returns."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias

from memloft.types import Value


@dataclass(frozen=True)
class Task(Value):
    """Something to solve. Only the scoring function sees `answer`, which may be empty."""

    prompt: str
    answer: str = ""


Solve: TypeAlias = Callable[[str, list[str]], str | Awaitable[str]]
Score: TypeAlias = Callable[[Task, str], float | Awaitable[float]]


@dataclass(frozen=True)
class ToolUse(Value):
    """One call of a `recorded` tool. It has a `result`, or the `error` that it raised."""

    name: str
    arguments: dict[str, Any] = field(hash=False)
    result: Any = field(default=None, hash=False)
    error: str | None = None


@dataclass(frozen=True)
class Run(Value):
    """A recorded run, with all that is needed to replay it without the live tools.

    Attributes:
        score: None if the run failed, and `error` then says how.
        lessons: The ids of the lessons that it was given.
        seed: What `run_seed()` returned during it.
        hash: The hash of its package, as the audit log has it.
    """

    id: str
    task: Task
    at: datetime
    output: str
    score: float | None
    error: str | None
    lessons: tuple[str, ...]
    tools: tuple[ToolUse, ...]
    seed: int
    config: dict[str, Any] = field(hash=False)
    hash: str


@dataclass(frozen=True)
class Decision(Value):
    """What became of a candidate lesson, and what finding out cost.

    Attributes:
        id: The candidate's id.
        lesson_id: The entry that holds it: its own id, or that of the lesson it merged into.
        gain: The mean score with the lesson, less the mean score without it.
        weight: The weight that it started with.
        held_out: False if it was replayed on its own source task, which proves little.
        replays: Those that were run for it. One that `learn` could reuse is not counted.
        failures: How each failed replay failed. None of them counted as evidence.
        tokens: Estimated, for the prompts, lessons and outputs of all replays.
    """

    id: str
    admitted: bool
    reason: str
    lesson_id: str | None
    gain: float
    weight: float
    held_out: bool
    replays: int
    failures: tuple[str, ...]
    tokens: int
    seconds: float


@dataclass(frozen=True)
class Learned(Value):
    """What came of a batch of tasks.

    Attributes:
        runs: One for each distinct task, in their order.
        decisions: One for each candidate, in the order in which they were tried.
        lessons: The active lessons that the batch added or strengthened.
        failures: Why the LLM worded no candidate, for each run of which it worded none.
    """

    runs: tuple[Run, ...]
    decisions: tuple[Decision, ...]
    lessons: tuple["Lesson", ...]
    failures: tuple[str, ...]


@dataclass(frozen=True)
class Lesson(Value):
    """A candidate lesson, whatever became of it.

    Attributes:
        text: Of an `edited` one, the new words, which are not proven.
        general: Its words with placeholders for names, which is what `transfer` admits.
        status: `pending`, `rejected`, `active`, `merged`, `archived` or `edited`.
        source: The id of the run or lesson that it was drawn from.
    """

    id: str
    text: str
    general: str
    status: str
    weight: float
    space: str | None
    at: datetime
    source: str | None
    merged_into: str | None


@dataclass(frozen=True)
class Replay(Value):
    """One run of one task.

    Attributes:
        arm: `without` or `with` the lesson. Against a similar lesson, that one's id and then
            `alone`, `first` or `last`.
    """

    task: Task
    arm: str
    repeat: int
    output: str
    score: float | None
    error: str | None
    tokens: int
    seconds: float


@dataclass(frozen=True)
class WeightChange(Value):
    """A lesson's status and weight after an event of the audit log."""

    at: datetime
    event: str
    status: str
    weight: float


@dataclass(frozen=True)
class Evidence(Value):
    """Why a lesson stands where it does.

    Attributes:
        decision: None while its admission is unfinished.
        merged: The duplicates that were merged into it. Each has evidence of its own.
    """

    lesson: Lesson
    decision: Decision | None
    replays: tuple[Replay, ...]
    weights: tuple[WeightChange, ...]
    merged: tuple[Lesson, ...]


@dataclass(frozen=True)
class Audit(Value):
    """What a verification covered. Keep `head` elsewhere, to notice a rewritten log later."""

    lines: int
    packages: int
    head: str | None
