"""The core is synchronous. Its async entry points run it in a thread."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def in_thread(
    function: Callable[_Arguments, _Result],
) -> Callable[_Arguments, Coroutine[Any, Any, _Result]]:
    """The async twin of a function or method."""

    @wraps(function)
    async def twin(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        import asyncio  # Imported here to spare commands that never await.

        return await asyncio.to_thread(function, *args, **kwargs)

    return twin
