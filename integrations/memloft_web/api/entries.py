"""Finding and changing entries."""

from datetime import datetime
from typing import Annotated, Any, cast

from pydantic import Field

from memloft import Filters, Memory, UsageError

_PAGE = 50
_HITS = 20


def search(
    memory: Memory, *, query: str, as_of: str | None = None, filters: dict[str, Any] | None = None
) -> object:
    hits = memory.retrieve(query, limit=_HITS, as_of=as_of, **_filters(filters))
    return [hit.to_dict() for hit in hits]


def browse(
    memory: Memory,
    *,
    skip: Annotated[int, Field(ge=0)] = 0,
    filters: dict[str, Any] | None = None,
) -> object:
    """A page of entries, newest first."""
    total = memory.count(**_filters(filters))
    end = max(total - skip, 0)
    page = memory.entries(limit=min(_PAGE, end), offset=max(end - _PAGE, 0), **_filters(filters))
    return {"total": total, "entries": [entry.to_dict() for entry in reversed(page)]}


def history(memory: Memory, *, id: str) -> object:
    return {
        "entry": memory.get(id).to_dict(),
        "history": [entry.to_dict() for entry in memory.history(id)],
    }


def add(
    memory: Memory, *, text: str, kind: str, tags: list[str], now: datetime | None = None
) -> object:
    return memory.add(text, kind=kind, tags=tags, at=now).to_dict()


def update(
    memory: Memory, *, id: str, text: str | None = None, tags: list[str] | None = None
) -> object:
    return memory.update(id, text, tags=tags).to_dict()


def delete(memory: Memory, *, id: str) -> object:
    return memory.delete(id).to_dict()


def _filters(given: dict[str, Any] | None) -> Filters:
    """Only filters, so that no key can stand for another argument. The core checks the values."""
    if unknown := sorted((given or {}).keys() - Filters.__annotations__.keys()):
        raise UsageError(f"{unknown[0]!r:.60} is not a filter.")
    return cast(Filters, given or {})


CALLS = (search, browse, history, add, update, delete)
