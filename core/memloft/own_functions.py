"""The functions that a team gives a `Loft`: in code, or for commands by name in a variable."""

import inspect
import os
import pkgutil
from collections.abc import Callable
from operator import index
from typing import Any

from memloft.errors import UsageError


def before_store(given: object) -> Callable[..., Any] | None:
    return _function(given, "before_store", "MEMLOFT_BEFORE_STORE", ("message", "user"))


def token_counter(given: object) -> Callable[..., Any] | None:
    counter = _function(given, "count_tokens", "MEMLOFT_COUNT_TOKENS", ("text",))
    if counter is not None:
        try:
            index(counter("A text."))
        except Exception as error:
            raise UsageError(
                "count_tokens must return a whole number, as "
                f"`lambda text: len(tokenizer.encode(text))` does: {error!r}"
            ) from error
    return counter


def _function(
    given: object, what: str, variable: str, arguments: tuple[str, ...]
) -> Callable[..., Any] | None:
    if given is None:
        what = variable
        if not (name := os.environ.get(what, "").strip()):
            return None
        try:
            given = pkgutil.resolve_name(name)
        except Exception as error:  # Importing a module may raise anything.
            raise UsageError(
                f"{what} must name a function as module:function, where Python can import it. "
                f"{name!r:.80} gives {error!r}."
            ) from error
    problem = UsageError(f"{what} must be a synchronous function of ({', '.join(arguments)}).")
    if not callable(given) or inspect.iscoroutinefunction(given):
        raise problem
    try:
        inspect.signature(given).bind(*arguments)
    except TypeError:
        raise problem from None
    except ValueError:
        pass  # A compiled function may not tell its signature.
    return given
