"""Tool results: written down during a recorded run, and played back during its replays."""

import inspect
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any, TypeVar, cast

from memloft import checks
from memloft.errors import MemloftError, UsageError
from memloft.json_strings import map_strings
from memloft.lessons.values import ToolUse
from memloft.text.screening import screened

_Tool = TypeVar("_Tool", bound=Callable[..., Any])


class Tape:
    """One run's tool calls.

    Attributes:
        fault: Why the run cannot count. It is kept here because agents swallow tools' errors.
    """

    def __init__(self, seed: int, played: Sequence[ToolUse] | None, *, records: bool) -> None:
        self.seed = seed
        self.plays = played is not None
        self.records = records
        self.uses = list(played or ())
        self.fault: str | None = None
        self._lock = threading.Lock()

    def play(self, name: str, arguments: dict[str, Any]) -> Any:
        """Repeated calls get their results in order, and then the last one again."""
        given = self._as_json(name, arguments)
        stored = (map_strings(given, partial(screened, masks=masks)) for masks in (True, False))
        forms = (given, *stored)
        with self._lock:
            matching = [use for use in self.uses if use.name == name and use.arguments in forms]
            if len(matching) > 1:
                self.uses.remove(matching[0])
        if not matching:
            raise self._fail(f"The recording has no call of {name} with these arguments.")
        if matching[0].error is not None:
            raise MemloftError(matching[0].error)
        return self._as_json(name, matching[0].result)

    @contextmanager
    def noting(self, name: str, arguments: dict[str, Any]) -> Iterator[Callable[[Any], Any]]:
        """Yields a function that notes the call's result and hands it on."""
        given = self._as_json(name, arguments)

        def note(result: Any) -> Any:
            self.uses.append(ToolUse(name, given, self._as_json(name, result)))
            return result

        try:
            yield note
        except Exception as error:
            self.uses.append(ToolUse(name, given, error=describe(error)))
            raise

    def _as_json(self, name: str, value: Any) -> Any:
        try:
            copy = json.loads(json.dumps(value, allow_nan=False))
        except (TypeError, ValueError, RecursionError) as error:
            raise self._fail(f"{name} must take and return JSON values: {error}.") from error
        return map_strings(copy, lambda text: checks.string(text, "A text"))

    def _fail(self, fault: str) -> UsageError:
        self.fault = fault
        return UsageError(fault)


current: ContextVar[Tape | None] = ContextVar("memloft_tape", default=None)


def recorded(tool: _Tool, *, name: str | None = None) -> _Tool:
    """Wraps a tool, so that `Lessons.record` keeps its results and replays use those instead.

    It must take and return JSON values, and may be async. At other times it runs as before.

    Args:
        tool: A function.
        name: What a recording calls it. By default the function's name.
    """
    label, signature = name or tool.__name__, inspect.signature(tool)

    def named(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        return {key: value for key, value in bound.arguments.items() if key != "self"}

    @wraps(tool)
    def call(*args: Any, **kwargs: Any) -> Any:
        if (tape := _tape_in_use()) is None:
            return tool(*args, **kwargs)
        if tape.plays:
            return tape.play(label, named(args, kwargs))
        with tape.noting(label, named(args, kwargs)) as note:
            return note(tool(*args, **kwargs))

    @wraps(tool)
    async def acall(*args: Any, **kwargs: Any) -> Any:
        if (tape := _tape_in_use()) is None:
            return await tool(*args, **kwargs)
        if tape.plays:
            return tape.play(label, named(args, kwargs))
        with tape.noting(label, named(args, kwargs)) as note:
            return note(await tool(*args, **kwargs))

    return cast(_Tool, acall if inspect.iscoroutinefunction(tool) else call)


def run_seed() -> int | None:
    """A seed for `solve` to use, the same with and without a lesson. None outside a run."""
    tape = current.get()
    return tape.seed if tape else None


def describe(error: BaseException) -> str:
    return checks.string(f"{type(error).__name__}: {error!s:.500}", "An error")


def _tape_in_use() -> Tape | None:
    tape = current.get()
    return tape if tape and (tape.plays or tape.records) else None
