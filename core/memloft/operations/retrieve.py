"""Searching a memory and the memories shared with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Unpack

from memloft import checks
from memloft.checks import When
from memloft.errors import StoreError
from memloft.operations.backfill import fill_vectors
from memloft.operations.scope import Scope
from memloft.search.catalog import Restriction
from memloft.search.excerpts import best_span
from memloft.search.query import Query
from memloft.search.ranker import Ranked, rank
from memloft.storage import analyses, entries
from memloft.storage.filters import Filters, Selection
from memloft.types import Hit

_VECTORS_FILLED_PER_SEARCH = 128
_SPARE_CANDIDATES = 30
_MOST_HITS = 2**31


def retrieve(
    scope: Scope,
    query: str,
    *,
    limit: int = 5,
    as_of: When | None = None,
    min_score: float | None = None,
    **filters: Unpack[Filters],
) -> list[Hit]:
    text = checks.string(query, "query")
    limit = min(checks.count(limit, "limit", least=1), _MOST_HITS)
    floor = 0.0 if min_score is None else checks.fraction(min_score, "min_score")
    restriction = Restriction(
        scope.view(), Selection.of(filters), checks.optional_time(as_of, "as_of")
    )
    if not text.strip():
        return []
    analysed = Query.of(text, scope.embed, scope.settings.search)
    if analysed.vector is not None:
        # A store that cannot be written just now can still be searched.
        with suppress(StoreError):
            fill_vectors(scope, most=_VECTORS_FILLED_PER_SEARCH)
    wanted = limit + _SPARE_CANDIDATES
    while True:
        found = [
            scope.services.shelf(user).index.search(analysed, restriction, wanted)
            for user in scope.readable_users
        ]
        hits = _distinct_hits(scope, analysed, rank(found), limit)
        # Repeats of one text can fill the candidates, and must not crowd out the rest.
        if len(hits) == limit or all(len(each.numbers) < wanted for each in found):
            return [hit for hit in hits if hit.score >= floor]
        wanted *= 8


def _distinct_hits(scope: Scope, query: Query, ranking: Iterator[Ranked], limit: int) -> list[Hit]:
    hits: dict[object, Hit] = {}
    while len(hits) < limit and (batch := list(islice(ranking, limit - len(hits)))):
        for sameness, hit in _load(scope, query, batch):
            hits.setdefault(sameness, hit)
    return list(hits.values())


def _load(scope: Scope, query: Query, batch: Sequence[Ranked]) -> Iterator[tuple[object, Hit]]:
    """The hits for ranked rows, each with a key that its repeats share."""
    loaded = {}
    for origin in {each.origin for each in batch}:
        numbers = [each.number for each in batch if each.origin == origin]
        with scope.read(scope.readable_users[origin]) as transaction:
            loaded[origin] = (
                entries.by_numbers(transaction, numbers),
                analyses.by_numbers(transaction, numbers),
            )
    for each in batch:
        rows, analysed = loaded[each.origin]
        if row := rows.get(each.number):
            span = best_span(query, row.entry.text, analysed[each.number])
            sameness = (row.fingerprint, row.entry.speaker, row.entry.source == "tool")
            yield sameness, Hit(row.entry, each.score, True, each.why, span)
