"""The API's operations: every method of a memory and its parts that has a JSON form."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from pydantic import BaseModel

from memloft import Documents, Lessons, Memory, UsageError
from memloft.admin import erasing
from memloft.tools import Toolset
from memloft_api import shapes

PREFIX = "/v1"

_PARTS: dict[str, tuple[type, Callable[[Memory], object]]] = {
    "": (Memory, lambda memory: memory),
    "documents/": (Documents, lambda memory: memory.documents),
    "lessons/": (Lessons, lambda memory: memory.lessons),
    "tools/": (Toolset, lambda memory: memory.tools()),
}
_ACROSS_SPACES = ("documents/", "lessons/adopt", "erase")
_WHOSE = {
    "user": shapes.optional(
        str | None, "Whose memory. A service token needs it. Any other opens only its own user's."
    ),
    "space": shapes.optional(
        str | None, "The project or agent to work in, unless the token or the server has set one."
    ),
}


@dataclass(frozen=True)
class Operation:
    """A function, with the JSON form of its arguments and of its result.

    Attributes:
        name: Its path after the prefix, such as `recall` or `documents/put`.
        part: Gives its first argument.
    """

    name: str
    function: Callable[..., object]
    part: Callable[[Memory], object]
    request: type[BaseModel]
    result: Any

    @classmethod
    def of(
        cls,
        name: str,
        function: Callable[..., object],
        part: Callable[[Memory], object] = lambda memory: memory,
    ) -> "Operation":
        result = shapes.result_shape(get_type_hints(function)["return"])
        title = "".join(filter(str.isalnum, name.title()))
        request = shapes.request_model(f"{title}Request", function, **_WHOSE)
        return cls(name, function, part, request, result)

    @property
    def crosses_spaces(self) -> bool:
        """Whether it reads or writes outside its memory's space."""
        return self.name.startswith(_ACROSS_SPACES)


def erase(memory: Memory, *, confirm: bool) -> None:
    """Removes everything about the user, in every space and from the files too, and their tokens.

    Args:
        confirm: Must be true, since this cannot be undone.
    """
    if not confirm:
        raise UsageError("Nothing was erased, since confirm is false.")
    erasing.erase(memory.scope.services, memory.user)


def methods() -> dict[str, tuple[Callable[..., object], Callable[[Memory], object]]]:
    """The public ones, without their async twins."""
    return {
        prefix + name: (function, part)
        for prefix, (owner, part) in _PARTS.items()
        for name, function in vars(owner).items()
        if inspect.isfunction(function)
        and not (name.startswith("_") or inspect.iscoroutinefunction(function))
    }


@cache
def operations() -> tuple[Operation, ...]:
    found = []
    for name, (function, part) in methods().items():
        with suppress(shapes.NoJsonForm):
            found.append(Operation.of(name, function, part))
    return (*found, Operation.of("erase", erase))
