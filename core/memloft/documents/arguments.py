"""Checks on what callers give `Documents`. Unlike an entry's text, nothing here is altered."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from memloft import checks, limits
from memloft.documents.sql import Document
from memloft.errors import UsageError

_LONGEST_TTL = timedelta(days=365_000)


def label(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise UsageError(f"{what} must be a string, not {type(value).__name__}.")
    checks.within(len(value), limits.NAME_CHARACTERS, what)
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
    return checks.json_object(value, what, limits.TEXT_CHARACTERS)


def _search_by(value: object) -> tuple[str, ...] | None:
    if value is None:
        return None
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, tuple | list) or not all(isinstance(text, str) for text in texts):
        raise UsageError("search_by must be a list of the texts to search the document by.")
    checks.within(sum(map(len, texts)), limits.TEXT_CHARACTERS, "search_by")
    return tuple(texts)


def _ttl(value: object) -> timedelta | None:
    if value is None or (isinstance(value, timedelta) and timedelta() < value <= _LONGEST_TTL):
        return value
    raise UsageError(
        f"ttl must be a timedelta above zero and within 1,000 years, not {value!r:.60}. "
        "Give None to keep a document for ever."
    )


def page(limit: int | None, offset: int) -> slice:
    start = checks.count(offset, "offset")
    return slice(start, None if limit is None else start + checks.count(limit, "limit"))


def document(
    labels: object, key: object, value: object, search_by: object, ttl: object, now: datetime
) -> Document:
    life = _ttl(ttl)
    return Document(
        namespace(labels),
        label(key, "key"),
        json_object(value, "value"),
        created_at=now,
        updated_at=now,
        ttl=life,
        expires=None if life is None else now + life,
        search_by=_search_by(search_by),
    )


def exported(given: object) -> Document:
    if not isinstance(given, Document):
        raise UsageError(
            f"restore takes Document objects, not {type(given).__name__}. Use Document.from_dict."
        )
    updated = checks.time(given.updated_at, "updated_at")
    new = document(given.namespace, given.key, given.value, given.search_by, given.ttl, updated)
    return replace(
        new,
        created_at=checks.time(given.created_at, "created_at"),
        expires=checks.optional_time(given.expires, "expires") or new.expires,
    )
