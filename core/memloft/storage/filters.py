"""Which entries a call is about, as SQL."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any, TypedDict

from memloft import checks
from memloft.checks import When
from memloft.errors import UsageError
from memloft.storage.encoding import digest, to_micros
from memloft.storage.record import marks
from memloft.types import KINDS, SOURCES

# As mem0 and MongoDB spell them. Taken for metadata, they would match nothing, and say nothing.
_COMPARISONS = {"eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "contains", "icontains"}
_CONNECTIVES = {"and", "or", "not"}
_WILDCARD = "*"


class RecallFilters(TypedDict, total=False):
    """The filters that `recall` takes, whose `session` is the conversation that it is for."""

    kinds: Iterable[str] | None
    tags: Iterable[str] | None
    where: Mapping[str, Any] | None
    source: str | None
    since: When | None
    until: When | None


class Filters(RecallFilters, total=False):
    """The filters that `retrieve`, `entries`, `count` and `forget` take. All given must hold.

    Attributes:
        kinds: The entry is of one of these kinds.
        tags: It has all of these tags.
        where: Its metadata has all of these values. A nested dict matches part of a dict.
        session: It comes from this session.
        source: It holds the words of the `user`, the `assistant` or a `tool`.
        since: It was said, or said again, at or after this time.
        until: It was said, or said again, at or before this time.
    """

    session: str | None


@dataclass(frozen=True)
class Selection:
    """Checked filters. It is false when it would select everything."""

    kinds: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    where: dict[str, Any] = field(default_factory=dict)
    session: str | None = None
    source: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    @classmethod
    def of(cls, filters: Filters) -> "Selection":
        known = [each.name for each in fields(cls)]
        if unknown := sorted(filters.keys() - known):
            raise UsageError(f"{unknown[0]} is not a filter. The filters are {', '.join(known)}.")
        kinds = checks.names(filters.get("kinds") or (), "kinds")
        source = filters.get("source")
        return cls(
            kinds=tuple(checks.choice(kind, "A kind", KINDS) for kind in kinds),
            tags=checks.tags(filters.get("tags")),
            where=_without_operators(checks.metadata(filters.get("where"), "where")),
            session=checks.optional_name(filters.get("session"), "session"),
            source=None if source is None else checks.choice(source, "source", SOURCES),
            since=checks.optional_time(filters.get("since"), "since"),
            until=checks.optional_time(filters.get("until"), "until"),
        )

    @classmethod
    def for_removal(cls, filters: Filters) -> "Selection":
        """A filter whose value turned out empty must not make a removal take more."""
        selection = cls.of(filters)
        for name, value in filters.items():
            if not getattr(selection, name):
                raise UsageError(
                    f"{name} is empty ({value!r:.40}), so nothing was deleted. Give it a value, "
                    "or leave it out."
                )
        if not selection:
            raise UsageError(
                "forget needs at least one filter. To remove everything, call loft.erase(user)."
            )
        return selection

    def __bool__(self) -> bool:
        return self != Selection()

    def period(self) -> tuple[str, list[int]]:
        """A test of the column `at`, and its parameters. It is empty if any time will do."""
        ends = {"at >= ?": self.since, "at <= ?": self.until}
        given = {test: to_micros(time) for test, time in ends.items() if time}
        return " AND ".join(given), list(given.values())


def _without_operators(where: dict[str, Any]) -> dict[str, Any]:
    if operator := next(_operators(where), None):
        raise UsageError(
            f"where tests only for equality, and has no operator {operator!r}. Give plain values, "
            'as in {"topic": "travel"}, and make one call for each alternative. For times, use '
            "since and until."
        )
    return where


def _operators(where: Mapping[str, Any]) -> Iterator[str]:
    for key, value in where.items():
        parts = value if isinstance(value, list) else [value]
        if key.lstrip("$").lower() in _CONNECTIVES and any(isinstance(e, dict) for e in parts):
            yield key
        elif value == _WILDCARD:
            yield value
        elif isinstance(value, dict):
            compares = all(name.lstrip("$") in _COMPARISONS for name in value)
            yield from value if compares else _operators(value)


@dataclass(frozen=True)
class View:
    """What one memory can see of a record: its space's entries that have not expired.

    Attributes:
        joined: The other spaces that count as its own.
    """

    space: str | None
    now: datetime
    joined: frozenset[str] = frozenset()

    @property
    def spaces(self) -> tuple[str, ...]:
        """Empty for a memory with no space, which sees them all."""
        return () if self.space is None else (self.space, *sorted(self.joined))

    def sees(self, space: str | None) -> bool:
        return self.space is None or space in (None, self.space) or space in self.joined


def condition(view: View, selection: Selection | None = None) -> tuple[str, list[Any]]:
    """A WHERE clause on `entries`, and its parameters."""
    selection = selection or Selection()
    tests: list[tuple[str, Any]] = [
        ("(expires IS NULL OR expires > ?)", to_micros(view.now)),
        ("session = ?", selection.session),
        ("source = ?", selection.source),
        *(
            ("number IN (SELECT number FROM labels WHERE label = ?)", label)
            for label in labels(selection.tags, selection.where)
        ),
    ]
    clauses = [clause for clause, value in tests if value is not None]
    parameters = [value for _, value in tests if value is not None]
    if view.spaces:
        clauses.append(f"(space IS NULL OR space IN ({marks(view.spaces)}))")
        parameters += view.spaces
    period, ends = selection.period()
    if period:
        clauses.append(f"({period} OR number IN (SELECT number FROM sayings WHERE {period}))")
        parameters += ends * 2
    if selection.kinds:
        clauses.append(f"kind IN ({marks(selection.kinds)})")
    return " AND ".join(clauses), [*parameters, *selection.kinds]


def labels(tags: Iterable[str], metadata: Mapping[str, Any]) -> set[int]:
    return {*(digest("tag", tag) for tag in tags), *_metadata_labels(metadata, [])}


def _metadata_labels(metadata: Mapping[str, Any], path: list[str]) -> Iterator[int]:
    for key, value in metadata.items():
        if isinstance(value, Mapping) and value:
            yield from _metadata_labels(value, [*path, key])
        else:
            whole = isinstance(value, float) and value.is_integer()
            yield digest([*path, key], int(value) if whole else value)
