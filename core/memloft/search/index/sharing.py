"""The rows that have most of some keywords, whatever they mean."""

from collections.abc import Mapping

import numpy as np

from memloft.search.analysis import term_hash
from memloft.search.index.contents import Contents
from memloft.search.query import Query
from memloft.settings.groups import SearchSettings
from memloft.storage.record import Transaction


def sharing_keywords(
    text: str, weights: Mapping[str, float], most: int, transaction: Transaction, contents: Contents
) -> dict[int, float]:
    query = Query.of(text, lambda texts: None, SearchSettings())
    live = contents.catalog.live.values
    matches = contents.backend.match(transaction, query, live)
    numbers = np.unique(matches.best(live, most))
    by_hash = {term_hash(term): weight for term, weight in weights.items()}
    shares = (matches.counts(numbers) > 0) @ [by_hash.get(e, 0.0) for e in query.terms.tolist()]
    return dict(zip(numbers.tolist(), shares.tolist(), strict=True))
