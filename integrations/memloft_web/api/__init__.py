"""What the page can ask for. Each function in a module's `CALLS` is served under its own name."""

from importlib import import_module

from memloft_web.calls import Call

_MODULES = ("entries", "lessons", "overviews")

CALLS: list[Call] = [
    call for name in _MODULES for call in import_module(f"{__name__}.{name}").CALLS
]
