"""What surrounds each call from outside: its span, and the caller's token counter."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from operator import attrgetter
from typing import Any, TypeVar

from memloft import telemetry
from memloft.models.tokens import counting_with
from memloft.threads import in_thread

_Class = TypeVar("_Class", bound=type)


def operations(prefix: str, services: str = "_scope.services") -> Callable[[_Class], _Class]:
    """Marks a class's methods that have async twins, or all its public ones if none has.

    Args:
        services: Where an instance keeps its `Services`.
    """

    def decorate(cls: _Class) -> _Class:
        public = {k: v for k, v in vars(cls).items() if isfunction(v) and not k.startswith("_")}
        twinned = [name for name in public if f"a{name}" in public]
        for name in twinned or public:
            method = _operation(f"{prefix}.{name}", public[name], attrgetter(services))
            setattr(cls, name, method)
            if twinned:
                setattr(cls, f"a{name}", in_thread(method))
        return cls

    return decorate


def _operation(
    name: str, method: Callable[..., Any], services_of: Callable[[object], Any]
) -> Callable[..., Any]:
    @wraps(method)
    def run(self: object, /, *args: Any, **kwargs: Any) -> Any:
        with telemetry.measured(name), counting_with(services_of(self).count_tokens):
            return method(self, *args, **kwargs)

    return run
