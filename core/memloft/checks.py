"""Checks on callers' values. Each returns the value in its one accepted form, or raises."""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from numbers import Integral, Real
from typing import Any, TypeAlias

from memloft import limits
from memloft.errors import UsageError
from memloft.json_strings import map_strings
from memloft.private import without_private

When: TypeAlias = datetime | date | str
"""A time: a `datetime`, a `date` or an ISO 8601 string. Without an offset it is in UTC."""

_LARGEST_COUNT = 2**53
# Neither can be stored as text: UTF-8 has no lone surrogates, and SQL strings end at NUL.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def within(characters: int, limit: int, what: str, advice: str = "Shorten it.") -> None:
    if characters > limit:
        raise UsageError(
            f"{what} has {characters:,} characters, and the limit is {limit:,}. {advice}"
        )


def string(value: object, what: str) -> str:
    """Any string, with characters that cannot be stored turned into U+FFFD."""
    if not isinstance(value, str):
        raise UsageError(f"{what} must be a string, not {type(value).__name__}.")
    return _UNSTORABLE.sub("\ufffd", value)


def text(value: object, what: str = "text") -> str:
    """A text worth storing: not blank, and within the limit."""
    checked = string(value, what)
    if not checked.strip():
        raise UsageError(f"{what} is empty. Give the words to remember.")
    within(len(checked), limits.TEXT_CHARACTERS, what, "Split it into parts.")
    return checked


def statement(value: object, what: str = "text") -> str:
    """A text to store by itself, without its private parts."""
    if not (public := without_private(text(value, what))):
        raise UsageError(f"All of {what} is in <private> tags, which are never stored.")
    return public


def name(value: object, what: str) -> str:
    """The name of a user, space, session, tag or message. It is never altered."""
    checked = string(value, what)
    if checked != value:
        raise UsageError(f"{what} contains a NUL or a lone surrogate. Remove it.")
    if not checked:
        raise UsageError(f"{what} is empty. Give a name.")
    within(len(checked), limits.NAME_CHARACTERS, what)
    return checked


def optional_name(value: object, what: str) -> str | None:
    return None if value is None else name(value, what)


def names(values: object, what: str) -> tuple[str, ...]:
    """Distinct names in their order. One string counts as one name."""
    if isinstance(values, str):
        values = [values]
    if not isinstance(values, Iterable) or isinstance(values, Mapping | bytes):
        raise UsageError(f"{what} must be a list of strings, not {type(values).__name__}.")
    return tuple(dict.fromkeys(name(value, f"An item of {what}") for value in values))


def tags(values: object) -> tuple[str, ...]:
    checked = names(() if values is None else values, "tags")
    if len(checked) > limits.TAGS:
        raise UsageError(f"There are {len(checked):,} tags, and the limit is {limits.TAGS}.")
    if any(without_private(tag) != tag for tag in checked):
        raise UsageError("A tag has <private> text, which is never stored. Leave it out.")
    return checked


def metadata(value: object, what: str = "metadata") -> dict[str, Any]:
    checked = {} if value is None else json_object(value, what, limits.METADATA_CHARACTERS)
    return dict(map_strings(checked, without_private))


def json_object(value: object, what: str, most_characters: int) -> dict[str, Any]:
    """A private copy."""
    if not isinstance(value, Mapping):
        raise UsageError(f"{what} must be a dict, not {type(value).__name__}.")
    _check_nesting(value, what, limits.METADATA_DEPTH)
    try:
        encoded = json.dumps(dict(value), allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise UsageError(f"{what} must hold only JSON values: {error}.") from error
    within(len(encoded), most_characters, f"{what}, as JSON,")
    return dict(json.loads(encoded))


def _check_nesting(value: object, what: str, levels_left: int) -> None:
    if isinstance(value, Mapping):
        if not all(isinstance(key, str) for key in value):
            raise UsageError(f"The keys of {what} must be strings.")
        value = list(value.values())
    if isinstance(value, list | tuple):
        if levels_left == 0:
            raise UsageError(f"{what} is nested deeper than the limit of {limits.METADATA_DEPTH}.")
        for item in value:
            _check_nesting(item, what, levels_left - 1)


def time(value: object, what: str) -> datetime:
    """An aware time. Its offset is kept, because "yesterday" depends on the speaker's day."""
    if isinstance(value, str):
        try:
            value = datetime.fromisoformat(value.strip().upper())
        except ValueError:
            raise UsageError(
                f"{what} is {value!r:.60}, which is not an ISO 8601 time. "
                "Write it like 2025-03-01 or 2025-03-01T09:30:00+01:00."
            ) from None
    if isinstance(value, datetime):
        aware = value if value.utcoffset() is not None else value.replace(tzinfo=UTC)
        if not datetime.min.replace(tzinfo=UTC) <= aware <= datetime.max.replace(tzinfo=UTC):
            raise UsageError(f"{what} must lie within the years 1 to 9999 in UTC.")
        return aware
    if isinstance(value, date):
        return datetime(value.year, value.month, value.day, tzinfo=UTC)
    raise UsageError(
        f"{what} must be a datetime, a date or an ISO 8601 string, not {type(value).__name__}."
    )


def optional_time(value: object, what: str) -> datetime | None:
    return None if value is None else time(value, what)


def count(value: object, what: str, least: int = 0) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise UsageError(f"{what} must be a whole number of at least {least}, not {value!r:.60}.")
    # Nothing has more than this, and larger numbers overflow floats and SQL.
    return min(int(value), _LARGEST_COUNT)


def callback(value: object, what: str) -> None:
    if value is not None and not callable(value):
        raise UsageError(f"{what} must be a function, not {type(value).__name__}.")


def fraction(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or value < 0 or not value <= 1:
        raise UsageError(f"{what} must be a number from 0 to 1, not {value!r:.60}.")
    return float(value)


def choice(value: object, what: str, allowed: Iterable[str]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise UsageError(f"{what} must be one of {', '.join(allowed)}, not {value!r:.60}.")
    return value
