"""The public Python names, as the reference page and the pinned surface both see them.

Nothing here depends on the version of Python or on what a framework's base class defines.
"""

import ast
import dataclasses
import inspect
import textwrap
from abc import ABC
from importlib import import_module
from inspect import Parameter
from typing import Generic, Protocol

from pydantic import BaseModel

MODULES = (
    "memloft",
    "memloft.overviews",
    "memloft.tools",
    "memloft.models",
    "memloft.lessons",
    "memloft.formats",
    "memloft.evaluation",
    "memloft.hosting",
    "memloft.training",
    "memloft_langgraph",
    "memloft_llamaindex",
    "memloft_mcp",
    "memloft_web",
)

# Other calls make these, so their constructors are not public.
_HANDED_OUT = {"Documents", "Lessons", "MemloftMemory", "Memory", "Tokens", "Toolset"}
# Only Memloft itself uses these, though pydantic or a sibling module needs them bare.
_INTERNAL = {
    "Loft": {"services"},
    "MemloftMemory": {"ahistory", "handle", "host"},
    "Memory": {"scope", "worker"},
}
_SPECIAL_METHODS = {"__aenter__", "__bool__", "__call__", "__enter__", "__iter__", "__len__"}
_PLUMBING = (object, ABC, Generic, Protocol, BaseModel, dict, tuple)


@dataclasses.dataclass
class Name:
    """A class, function or constant, or a member of a class.

    Attributes:
        parameters: None if callers do not call it.
        is_demanded: Users' own classes must implement it.
    """

    name: str
    kind: str
    value: object = None
    parameters: list[Parameter] | None = None
    bases: list[str] = dataclasses.field(default_factory=list)
    members: list["Name"] = dataclasses.field(default_factory=list)
    is_demanded: bool = False


def names_of(module_name):
    module = import_module(module_name)
    return [_describe(name, getattr(module, name)) for name in module.__all__]


def literal(default):
    """A default as source text, or an ellipsis for one that is not a plain value."""
    parts = default if isinstance(default, tuple) else [default]
    is_plain = all(isinstance(part, str | int | float | None) for part in parts)
    return repr(default).replace("'", '"') if is_plain else "…"


def syntax_of(function):
    return ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]


def _describe(name, value):
    if inspect.isclass(value):
        return _class(name, value)
    return _function(name, value, "function") if inspect.isfunction(value) else Name(name, "value")


def _function(name, function, kind):
    given = inspect.signature(function).parameters.values()
    parameters = [each for each in given if not each.name.startswith("_")]
    if kind in ("method", "class method"):
        del parameters[0]
    prefix = "async " if inspect.iscoroutinefunction(function) else ""
    return Name(name, prefix + kind, function, parameters)


def _class(name, cls):
    own = [each for each in reversed(cls.__mro__) if _is_ours(each)]
    foreign = [base for each in own for base in each.__bases__ if not _is_ours(base)]
    is_protocol = Protocol in cls.__bases__
    members = {field: Name(field, "attribute") for each in own for field in _fields(each)}
    for each in own:
        members |= {member.name: member for member in _methods(each)}
    members = {key: each for key, each in members.items() if key not in _INTERNAL.get(name, ())}
    for member in members.values():
        member.is_demanded = is_protocol or member.name in getattr(cls, "__abstractmethods__", ())
    return Name(
        name,
        "protocol" if is_protocol else "class",
        cls,
        None if name in _HANDED_OUT else _constructor(cls, members),
        [_base_name(base) for base in [*own[-2::-1], *foreign] if _is_public_base(base)],
        [member for member in members.values() if _is_public_member(member.name, foreign)],
    )


def _constructor(cls, members):
    if _is_ours(cls.__init__):
        return _function("", cls.__init__, "method").parameters
    if not issubclass(cls, BaseModel):
        return None
    return [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=Parameter.empty if field.is_required() else field.default,
        )
        for name, field in cls.model_fields.items()
        if name in members
    ]


def _fields(cls):
    """What a class declares, and what a constructor of its own sets."""
    yield from inspect.get_annotations(cls)
    if not dataclasses.is_dataclass(cls) and _is_ours(vars(cls).get("__init__")):
        for node in ast.walk(syntax_of(cls.__init__)):
            is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if is_set and ast.unparse(node.value) == "self":
                yield node.attr


def _methods(cls):
    for name, value in vars(cls).items():
        if isinstance(value, property):
            yield Name(name, "attribute", value.fget)
        elif isinstance(value, classmethod):
            yield _function(name, value.__func__, "class method")
        elif isinstance(value, staticmethod):
            yield _function(name, value.__func__, "static method")
        elif inspect.isfunction(value) and _is_ours(value):
            yield _function(name, value, "method")


def _is_public_member(name, foreign_bases):
    """What a framework's class already has is that framework's to define."""
    if any(hasattr(base, name) for base in foreign_bases if base not in (dict, tuple)):
        return False
    return name in _SPECIAL_METHODS or not name.startswith("_")


def _is_public_base(base):
    if _is_ours(base):
        return any(base.__name__ in import_module(module).__all__ for module in MODULES)
    return base not in _PLUMBING


def _base_name(base):
    package, name = base.__module__.partition(".")[0], base.__name__.partition("[")[0]
    return name if _is_ours(base) or package == "builtins" else f"{package}'s {name}"


def _is_ours(value):
    return (getattr(value, "__module__", None) or "").startswith("memloft")
