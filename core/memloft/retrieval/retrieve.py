"""Searching a memory and the memories shared with it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import merge
from itertools import islice
from typing import TypeVar, Unpack

from memloft import checks
from memloft.checks import When
from memloft.entries.backfill import fill_vectors
from memloft.errors import StoreError
from memloft.retrieval.hits import Found, HitReader
from memloft.retrieval.order import final_order, is_reply, without_repeats
from memloft.runtime.scope import Scope
from memloft.search.catalog import Restriction
from memloft.search.query import Query
from memloft.search.ranking.ranker import Ranked, rank
from memloft.storage import analyses, state
from memloft.storage.filters import Filters, Selection
from memloft.tiers.feature import Tiering
from memloft.tiers.two_stage import rank_pages
from memloft.types import STATEMENT_KINDS, Hit

T = TypeVar("T")

_VECTORS_FILLED_PER_SEARCH = 128
_SPARE_CANDIDATES = 30
# When a hit is a reply, this many more are read, to see whether what it says has been replaced.
_HITS_READ_FOR_CORRECTIONS = 10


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
    limit = checks.count(limit, "limit", least=1)
    floor = 0.0 if min_score is None else checks.fraction(min_score, "min_score")
    restriction = Restriction(
        scope.view(), Selection.of(filters), checks.optional_time(as_of, "as_of")
    )
    if not text.strip():
        return []
    found = with_query(scope, text, lambda query: search(scope, query, restriction, limit, floor))
    hits = [each.hit for each in found]
    note_visit(scope, hits)
    return hits


def with_query(scope: Scope, text: str, find: Callable[[Query], T]) -> T:
    """Analyses a text and searches with it; again if a reindex switched embedders in between."""
    with suppress(state.OtherEmbedder):
        return find(prepare(scope, text))
    return find(prepare(scope, text))


def prepare(scope: Scope, text: str) -> Query:
    indexes = [scope.index(user) for user in scope.readable_users]
    speakers = {name for index in indexes for name in index.speakers()}
    with scope.read() as transaction:
        embedding = scope.services.embeddings.within(transaction)
        lacks_vectors = analyses.lacks_vectors(transaction)
    query = Query.of(text, embedding, scope.settings.search, speakers, embedding.name, scope.user)
    if lacks_vectors and query.vector is not None and not scope.settings.capture.hurried:
        # A store that cannot be written just now can still be searched.
        with suppress(StoreError):
            fill_vectors(scope, most=_VECTORS_FILLED_PER_SEARCH)
    return query


def search(
    scope: Scope, query: Query, restriction: Restriction, limit: int, floor: float
) -> list[Found]:
    wanted = limit + _SPARE_CANDIDATES
    while True:
        ranking, exhausted = _ranking(scope, query, restriction, wanted)
        hits = _distinct_hits(scope, query, restriction, ranking, limit)
        # Repeats of one text can fill the candidates, and must not crowd out the rest.
        if len(hits) == limit or exhausted:
            return [each for each in hits if each.hit.score >= floor]
        wanted *= 8


def note_visit(scope: Scope, hits: Sequence[Hit]) -> None:
    floor = scope.settings.search.relevance_floor
    used = [hit.entry.id for hit in hits if hit.entry.user == scope.user and hit.score >= floor]
    if used and scope.settings.tiers.enabled:
        Tiering.of(scope.services).visits.add(scope.user, used)
        scope.services.users.activity.note(scope.user)


def _ranking(
    scope: Scope, query: Query, restriction: Restriction, wanted: int
) -> tuple[Iterator[Ranked], bool]:
    """Rows in order, and whether asking for more would find none."""
    by_page: Iterator[Ranked] = iter(())
    kinds = restriction.selection.kinds
    if scope.settings.tiers.strategy == "two_stage" and query.vector is not None:
        by_page = rank_pages(scope, query, restriction)
        # Statements are the persona's part of the search, and are ranked as usual.
        kinds = tuple(kind for kind in kinds or STATEMENT_KINDS if kind != "message")
        if not kinds:
            return by_page, True
    restriction = replace(restriction, selection=replace(restriction.selection, kinds=kinds))
    found = [scope.index(user).search(query, restriction, wanted) for user in scope.readable_users]
    ranking = merge(rank(found), by_page, key=lambda each: -each.score)
    return iter(ranking), all(len(each.numbers) < wanted for each in found)


def _distinct_hits(
    scope: Scope, query: Query, restriction: Restriction, ranking: Iterator[Ranked], limit: int
) -> list[Found]:
    kept: list[Found] = []
    siblings: list[Found] = []
    read, wanted = 0, limit
    # Batches grow with the repeats met so far.
    while len(kept) < wanted and (batch := list(islice(ranking, max(wanted, read) - len(kept)))):
        read += len(batch)
        found, beside = _read(scope, query, restriction, batch)
        kept = without_repeats(kept + found)
        siblings += beside
        if any(is_reply(each.hit) for each in kept[:limit]):
            wanted = limit + _HITS_READ_FOR_CORRECTIONS
    return final_order(kept, siblings)[:limit]


def _read(
    scope: Scope, query: Query, restriction: Restriction, batch: Sequence[Ranked]
) -> tuple[list[Found], list[Found]]:
    """The hits in the order of the batch, and the siblings of the facts among them."""
    found: dict[tuple[int, int], list[Found]] = {}
    siblings: list[Found] = []
    for origin in sorted({each.origin for each in batch}):
        own = [each for each in batch if each.origin == origin]
        with scope.read(scope.readable_users[origin]) as transaction:
            if query.vector is not None:
                state.require_embedder(transaction, query.embedder)
            reader = HitReader(transaction, query, restriction, own)
            found |= {(origin, each.number): list(reader.hits(each)) for each in own}
            siblings += [one for each in own for one in reader.siblings(each)]
    return [one for each in batch for one in found[each.origin, each.number]], siblings
