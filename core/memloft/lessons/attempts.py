"""One attempt at one task, as any executor can run it."""

import inspect
import secrets
import threading
import time
from collections.abc import Awaitable
from concurrent.futures import CancelledError, Future, wait
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np

from memloft import checks, limits
from memloft.lessons import tape
from memloft.lessons.bodies import ReplayBody, TaskBody
from memloft.lessons.values import Score, Solve, ToolUse
from memloft.models.tokens import estimate_tokens

_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(frozen=True)
class Solver:
    """The user's functions. Unlike them, it can be sent to another process even as lambdas."""

    solve: Solve
    score: Score
    timeout: float
    abandoned: threading.Event = field(default_factory=threading.Event)

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        return _unpack, (cloudpickle.dumps((self.solve, self.score, self.timeout)),)


def _unpack(packed: bytes) -> Solver:
    import cloudpickle

    return Solver(*cloudpickle.loads(packed))


@dataclass(frozen=True)
class Attempt:
    """`nonce` keeps Dask from answering one attempt with the result of an equal one."""

    solver: Solver
    given: TaskBody
    lessons: tuple[str, ...]
    repeat: int = 0
    records: bool = False
    nonce: str = field(default_factory=secrets.token_hex)


def attempt(job: Attempt) -> tuple[ReplayBody, tuple[ToolUse, ...]]:
    """Solves and scores. A fault of the user's functions is returned; an interrupt is raised."""
    own = tape.Tape(job.given.seed + job.repeat, job.given.tools, records=job.records)
    future: Future[ReplayBody] = Future()

    def work() -> None:
        tape.current.set(own)
        try:
            future.set_result(_solve_and_score(job))
        except BaseException as interrupt:  # noqa: BLE001 - raised again by `future.result`
            future.set_exception(interrupt)

    # Python cannot stop a thread. A daemon at least holds up neither the executor nor the exit.
    started = time.monotonic()
    threading.Thread(target=work, name="memloft-attempt", daemon=True).start()
    while not future.done() and time.monotonic() - started < job.solver.timeout:
        if job.solver.abandoned.is_set():
            raise CancelledError
        wait([future], min(_SECONDS_BETWEEN_LOOKS, job.solver.timeout))
    late = ReplayBody(error=f"It did not finish in {job.solver.timeout:g} s.", timed_out=True)
    result = future.result() if future.done() else late
    costs = {
        "tokens": estimate_tokens("\n".join([job.given.task.prompt, *job.lessons, result.output])),
        "seconds": round(time.monotonic() - started, 4),
    }
    fault = {"score": None, "error": own.fault} if own.fault else {}
    return result.model_copy(update=costs | fault), tuple(own.uses) if job.records else ()


def _solve_and_score(job: Attempt) -> ReplayBody:
    task, step, kept = job.given.task, "solve", ""
    try:
        output = _awaited(job.solver.solve(task.prompt, list(job.lessons)))
        if not isinstance(output, str):
            return ReplayBody(error=f"solve returned {type(output).__name__}, not a string.")
        step, kept = "score", checks.string(output[: limits.TEXT_CHARACTERS], "The output")
        score = _awaited(job.solver.score(task, output))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - a user's function may raise anything
        return ReplayBody(output=kept, error=f"{step} raised {tape.describe(error)}")
    if not (isinstance(score, Real | np.bool_) and 0 <= float(score) <= 1):
        problem = f"score returned {score!a:.60}, not a number from 0 to 1."
        return ReplayBody(output=kept, error=problem)
    return ReplayBody(output=kept, score=float(score))


def _awaited(value: object) -> object:
    if not inspect.isawaitable(value):
        return value
    import asyncio  # Imported here to spare commands that never await.

    async def result(pending: Awaitable[object]) -> object:
        return await pending

    return asyncio.run(result(value))
