"""MemoryOS's own retrieval: the best segments first, then the best of their pages."""

from collections.abc import Iterator

import numpy as np

from memloft.runtime.scope import Scope
from memloft.search.catalog import Restriction
from memloft.search.query import Query
from memloft.search.ranking.ranker import Ranked
from memloft.storage import entries
from memloft.tiers import topics
from memloft.tiers.gist import keywords_of
from memloft.tiers.paging import gist_of
from memloft.tiers.sql import pages, segments


def rank_pages(scope: Scope, query: Query, restriction: Restriction) -> Iterator[Ranked]:
    """The messages of short-term memory and of the top segments, by their page's cosine."""
    if query.vector is None:
        return
    view, as_of = restriction.view, restriction.as_of
    ranked = []
    with scope.read() as transaction:
        in_use = [each for each in segments.in_use(transaction) if view.sees(each.space)]
        fits = topics.fits(query.vector, keywords_of([query.text]), in_use)
        top = [in_use[i].number for i in np.argsort(-fits)[: scope.settings.tiers.top_segments]]
        opened = pages.in_segments(transaction, top) + pages.short_term(transaction)
        for exchange in pages.messages(transaction, opened).values():
            gist = gist_of(transaction, exchange)
            cosine = max(float(gist.vector @ query.vector), 0.0) if gist else 0.0
            ranked += [
                Ranked(0, row.number, min(cosine, 1.0), {"page in a top segment": round(cosine, 3)})
                for row in exchange
                if (as_of is None or row.entry.at <= as_of)
                and entries.matches(transaction, row.number, view, restriction.selection)
            ]
    yield from sorted(ranked, key=lambda each: -each.score)
