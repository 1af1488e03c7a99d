"""Hands attempts to an executor, and keeps each result as soon as it is there."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from dataclasses import replace
from typing import Any

from memloft.errors import MemloftError
from memloft.lessons.attempts import Attempt, attempt
from memloft.lessons.bodies import ReplayBody
from memloft.lessons.tape import describe

_TRIES = 3
_SECONDS_OF_GRACE = 2


def dispatch(
    jobs: Mapping[str, Attempt], executor: Executor, keep: Callable[[dict[str, ReplayBody]], None]
) -> None:
    """Runs every job. One that the executor loses is sent again; `keep` may see a result twice."""
    running: dict[Future[Any], str] = {}
    tries: Counter[str] = Counter()

    def send(name: str) -> None:
        tries[name] += 1
        job = replace(jobs[name], nonce=f"{jobs[name].nonce}.{tries[name]}")
        try:
            running[executor.submit(attempt, job)] = name
        except Exception as error:
            raise _lost(error) from error

    def keep_finished(futures: Iterable[Future[Any]]) -> None:
        if finished := {running[each]: each.result()[0] for each in futures if not _error(each)}:
            keep(finished)

    try:
        for name in jobs:
            send(name)
        while running:
            done, _ = wait(running, return_when=FIRST_COMPLETED)
            keep_finished(done)
            for future in done:
                name, error = running.pop(future), _error(future)
                if error and not isinstance(error, Exception):
                    raise error
                if error and tries[name] == _TRIES:
                    raise _lost(error) from error
                if error:
                    send(name)
    finally:
        under_way = [future for future in running if not future.cancel()]
        try:
            keep_finished(wait(under_way, _SECONDS_OF_GRACE).done)
        finally:
            for future in under_way:
                jobs[running[future]].solver.abandoned.set()


def _error(future: Future[Any]) -> BaseException | None:
    return CancelledError() if future.cancelled() else future.exception()


def _lost(error: BaseException) -> MemloftError:
    return MemloftError(
        f"The executor could not run a replay ({describe(error)}). Finished replays are kept: "
        "make the same call again, with an executor that works."
    )
