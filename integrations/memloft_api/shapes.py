"""The JSON form of Python's arguments and results, read from their annotations and docstrings."""

import dataclasses
import inspect
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import docstring_parser
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
    create_model,
)

from memloft import Hit, Message, UsageError, checks
from memloft.overviews import Profile
from memloft.storage.filters import Filters
from memloft.types import KINDS, SOURCES

_PLAIN = (str, int, float, bool, NoneType, Any)
# Their annotations say only `str`. A generated client can then offer the choices.
_CHOICES = {"kind": KINDS, "kinds": KINDS, "source": SOURCES}
# What another language could not simply work out from the fields.
_PROPERTIES: dict[type, tuple[str, ...]] = {Hit: ("excerpt",), Profile: ("text",)}


class NoJsonForm(TypeError):
    """Such as a function, or a path on the server."""


def request_model(name: str, function: Callable[..., object], **more: Any) -> type[BaseModel]:
    """A model of the arguments after the first. Optional ones with no JSON form are left out."""
    config = ConfigDict(strict=True, extra="forbid")
    return create_model(name, __config__=config, **_arguments(function), **more)


def given(request: BaseModel) -> dict[str, Any]:
    """Only what was sent, so that Python's own defaults apply to the rest."""
    return {name: value for name, value in request if name in request.model_fields_set}


def optional(shape: Any, description: str | None) -> Any:
    # With `default` in its schema, generators would make the field a required one.
    return shape, Field(default_factory=lambda: None, description=description)


def result_shape(annotation: Any) -> Any:
    """The type of what `as_json` makes of such a value. It only serves the spec."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation in (*_PLAIN, datetime, ...) or origin is Literal:
        return annotation
    if annotation is timedelta:
        return Annotated[float, Field(description="In seconds.")]
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        return _value_model(annotation)
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(result_shape, parts))
    if origin in (dict, Mapping):
        return dict[str, result_shape(parts[1])]  # type: ignore[misc]
    if origin in (list, Sequence, tuple):
        return (tuple if origin is tuple else list)[tuple(map(result_shape, parts))]
    raise NoJsonForm(annotation)


def as_json(value: Any) -> object:
    """The `default` of `json.dumps`."""
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value.total_seconds()
    return {name: getattr(value, name) for name in _attributes(value.__class__)}


def described(thing: Any) -> tuple[str, dict[str, str]]:
    """What a docstring says of the whole, and of each argument or attribute."""
    parsed = docstring_parser.parse(inspect.getdoc(thing) or "", docstring_parser.Style.GOOGLE)
    parts = {each.arg_name: " ".join((each.description or "").split()) for each in parsed.params}
    return (parsed.description or "").strip(), parts


def _arguments(function: Callable[..., object], documented: object = None) -> dict[str, Any]:
    hints, (_, about) = get_type_hints(function), described(documented or function)
    fields: dict[str, Any] = {}
    for name, parameter in list(inspect.signature(function).parameters.items())[1:]:
        if parameter.kind is parameter.VAR_KEYWORD:
            fields |= {k: v for k, v in _keywords(hints[name]).items() if k not in fields}
        elif parameter.default is parameter.empty:
            fields[name] = _argument_shape(hints[name], name), Field(description=about.get(name))
        else:
            with suppress(NoJsonForm):
                words = " ".join(filter(None, [about.get(name), _default(parameter.default)]))
                fields[name] = optional(_argument_shape(hints[name], name), words or None)
    return fields


def _keywords(unpacked: Any) -> dict[str, Any]:
    """The keys of `**filters: Unpack[Filters]`."""
    if not get_args(unpacked):
        raise NoJsonForm(unpacked)
    (keys,) = get_args(unpacked)
    _, about = described(Filters)
    return {
        name: optional(_argument_shape(hint, name), about.get(name))
        for name, hint in get_type_hints(keys).items()
    }


def _default(value: object) -> str | None:
    if value in (None, (), ""):
        return None
    return f"By default `{str(value).lower() if isinstance(value, bool) else value}`."


def _argument_shape(annotation: Any, name: str) -> Any:
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation is str and name in _CHOICES:
        return Literal[_CHOICES[name]]
    if annotation in _PLAIN or origin is Literal:
        return annotation
    if annotation is datetime:
        return _Time
    if annotation is timedelta:
        return _Seconds
    if annotation is Message:
        return _message_shape()
    if origin in (Union, UnionType):
        return _one_of(parts, name)
    if origin in (dict, Mapping):
        return dict[str, _argument_shape(parts[1], name)]  # type: ignore[misc]
    if origin in (list, Iterable, Sequence):
        return Annotated[list[_argument_shape(parts[0], name)], Field(fail_fast=True)]  # type: ignore[misc]
    raise NoJsonForm(annotation)


def _one_of(choices: Sequence[Any], name: str) -> Any:
    # Python takes a time or a message in several forms, and JSON in one.
    own = [each for each in choices if each in (datetime, Message)]
    shapes = []
    for each in own or [each for each in choices if each not in (NoneType, date)]:
        with suppress(NoJsonForm):
            shapes.append(_argument_shape(each, name))
    if not shapes:
        raise NoJsonForm(choices)
    shape = reduce(operator.or_, shapes)
    if len(shapes) > 1:
        shape = Annotated[shape, WrapValidator(_with_one_reason)]
    return shape | None if NoneType in choices else shape


def _with_one_reason(value: object, validate: Callable[[object], object]) -> object:
    """Pydantic would give one for each choice, at a place that is not in the request."""
    try:
        return validate(value)
    except ValidationError as error:
        wanted = (flaw["msg"].removeprefix("Input should be ") for flaw in error.errors())
        raise ValueError(f"Input should be {' or '.join(wanted)}") from None


def _by_the_core(check: Callable[[Any], object]) -> AfterValidator:
    """Runs one of the core's checks here, where its complaint gets a place like `messages[3]`."""

    def validate(value: object) -> object:
        try:
            return check(value)
        except (UsageError, OverflowError) as error:
            raise ValueError(str(error)) from None

    return AfterValidator(validate)


_Time = Annotated[
    str,
    Field(examples=["2025-03-01", "2025-03-01T09:30:00+01:00"]),
    _by_the_core(lambda written: checks.time(written, "It")),
]
_Seconds = Annotated[float, _by_the_core(lambda seconds: timedelta(seconds=seconds))]


@cache
def _message_shape() -> Any:
    model = create_model(
        "Message",
        __doc__="A message in OpenAI's form. Keys that Memloft has no use for are ignored.",
        __config__=ConfigDict(strict=True, json_schema_extra={"additionalProperties": True}),
        **_arguments(Message.__init__, documented=Message),
    )
    return Annotated[model, _by_the_core(lambda message: Message.from_dict(given(message)))]


@cache
def _attributes(value_type: type) -> tuple[str, ...]:
    names = (each.name for each in dataclasses.fields(value_type))
    return (*(name for name in names if name[0] != "_"), *_PROPERTIES.get(value_type, ()))


@cache
def _value_model(value_type: type) -> type[BaseModel]:
    hints, (summary, about) = get_type_hints(value_type), described(value_type)
    for name in _PROPERTIES.get(value_type, ()):
        getter = getattr(value_type, name).fget
        hints[name], about[name] = get_type_hints(getter)["return"], described(getter)[0]
    fields: dict[str, Any] = {
        name: (result_shape(hints[name]), Field(description=about.get(name)))
        for name in _attributes(value_type)
    }
    return create_model(value_type.__name__, __doc__=summary, **fields)
