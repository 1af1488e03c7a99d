"""What each kind of package holds."""

from typing import Annotated, Any, ClassVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from memloft.lessons.values import Task, ToolUse

Fraction = Annotated[float, Field(ge=0, le=1)]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    kind: ClassVar[str]


class ReplayBody(Body):
    """How one attempt at a task went. It has a score or an error.

    A `reused` one was run for something else in the same call, and cost nothing more.
    """

    kind = "replay"
    output: str = ""
    score: Fraction | None = None
    error: str | None = None
    timed_out: bool = False
    reused: bool = False
    tokens: int = 0
    seconds: float = 0.0


class TaskBody(Body):
    """A task, and the tool results that stand in for the live tools if it was recorded."""

    kind = "task"
    task: Task
    seed: int = 0
    tools: tuple[ToolUse, ...] | None = None


class RunBody(Body):
    kind = "run"
    at: AwareDatetime
    given: TaskBody
    result: ReplayBody
    lessons: tuple[str, ...]
    config: dict[str, Any]


class CandidateBody(Body):
    kind = "candidate"
    at: AwareDatetime
    text: str = Field(min_length=1)
    general: str
    held_out: bool
    config: dict[str, Any]


class DecisionBody(Body):
    """`helped` holds the ids of task packages. `reason` quotes no task: those can be deleted."""

    kind = "decision"
    admitted: bool = False
    reason: str
    lesson_id: str | None = None
    gain: float = 0.0
    weight: Fraction = 0.0
    helped: tuple[str, ...] = ()
    replays: int = 0
    tokens: int = 0
    seconds: float = 0.0


BODIES: dict[str, type[Body]] = {
    body.kind: body for body in (ReplayBody, TaskBody, RunBody, CandidateBody, DecisionBody)
}
