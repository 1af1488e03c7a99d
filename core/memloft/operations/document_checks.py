"""Checks on what callers give `Documents`. Unlike an entry's text, nothing here is altered."""

import json
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from memloft import limits
from memloft.errors import UsageError

_LONGEST_TTL = timedelta(days=365_000)


def label(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise UsageError(f"{what} must be a string, not {type(value).__name__}.")
    if len(value) > limits.NAME_CHARACTERS:
        raise UsageError(
            f"{what} has {len(value):,} characters, and the limit is {limits.NAME_CHARACTERS:,}."
        )
    return value


def namespace(value: object, what: str = "namespace") -> tuple[str, ...]:
    if not isinstance(value, tuple | list):
        raise UsageError(f'{what} must be a tuple such as ("notes",), not {type(value).__name__}.')
    if len(value) > limits.METADATA_DEPTH:
        raise UsageError(
            f"{what} has {len(value):,} labels, and the limit is {limits.METADATA_DEPTH}."
        )
    return tuple(label(each, f"A label of {what}") for each in value)


def json_object(value: object, what: str) -> dict[str, Any]:
    """A private copy."""
    if not isinstance(value, Mapping):
        raise UsageError(f"{what} must be a dict, not {type(value).__name__}.")
    try:
        encoded = json.dumps(dict(value), allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise UsageError(f"{what} must hold only JSON values: {error}.") from error
    _check_size(len(encoded), f"{what}, as JSON,")
    level: list[Any] = [value]
    for _ in range(limits.METADATA_DEPTH):
        objects = [each for each in level if isinstance(each, Mapping)]
        if not all(isinstance(key, str) for each in objects for key in each):
            raise UsageError(f"The keys of {what} must be strings.")
        inner = (each.values() if isinstance(each, Mapping) else each for each in level)
        level = [item for each in inner for item in each if isinstance(item, dict | list | tuple)]
    if level:
        raise UsageError(f"{what} is nested deeper than the limit of {limits.METADATA_DEPTH}.")
    return dict(json.loads(encoded))


def search_by(value: object) -> tuple[str, ...] | None:
    if value is None:
        return None
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, tuple | list) or not all(isinstance(text, str) for text in texts):
        raise UsageError("search_by must be a list of the texts to search the document by.")
    _check_size(sum(map(len, texts)), "search_by")
    return tuple(texts)


def ttl(value: object) -> timedelta | None:
    if value is None or (isinstance(value, timedelta) and timedelta() < value <= _LONGEST_TTL):
        return value
    raise UsageError(
        f"ttl must be a timedelta above zero and within 1,000 years, not {value!r:.60}. "
        "Give None to keep a document for ever."
    )


def _check_size(characters: int, what: str) -> None:
    if characters > limits.TEXT_CHARACTERS:
        raise UsageError(
            f"{what} has {characters:,} characters, and the limit is "
            f"{limits.TEXT_CHARACTERS:,}. Split the document into parts."
        )
