"""Gathers the few hundred rows of one index that are worth ranking, with what is known of them."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.backend import Mask, Matches, Numbers, Occurrences
from memloft.search.catalog import Catalog
from memloft.search.periods import DAY, named_periods, nearness
from memloft.search.query import Query

# How many messages on each side of a candidate are read as its context.
REACH = 2
_FEWEST_SEEDS = 40


@dataclass(frozen=True)
class Candidates:
    """A candidate is a message with the facts drawn from it, or an entry that stands alone.

    The pool holds the candidates' rows and those around them. Its first place is no row.

    Attributes:
        numbers: The rows that may be returned: at least as many as were wanted, if so many match.
        rows: How many rows the index shows, of which `rows_with_term` have each term.
        terms: How many keywords those rows have in all.
    """

    query: Query
    numbers: Numbers
    rows: int
    terms: int
    rows_with_term: Numbers

    # One value for each row of the pool.
    pool: Numbers
    eligible: Mask
    head: Numbers
    cosines: NDArray[np.float32]
    length: NDArray[np.int32]
    traits: NDArray[np.int32]
    is_preference: Mask
    is_message: Mask
    sitting: Numbers
    occurrences: Occurrences

    # One value for each candidate. `places` and `around` point into the pool.
    places: Numbers
    around: Numbers
    vectors: Vectors
    is_reply: Mask
    is_tool: Mask
    has_speaker: Mask
    by_subject: Mask
    by_named: Mask
    opens: Mask
    in_period: NDArray[np.float32]


def gather(
    query: Query,
    catalog: Catalog,
    matches: Matches,
    visible: Mask,
    eligible: Mask,
    wanted: int,
    now: datetime,
) -> Candidates:
    kind, source, speaker = catalog.kind.values, catalog.source.values, catalog.speaker.values
    message = catalog.code("message")
    named = [catalog.code(name) for name in query.speakers]
    periods = named_periods(query.text, now)

    most = max(wanted, _FEWEST_SEEDS)
    # Long replies, and people who talk about the one named, would otherwise fill every place.
    likely = speaker == named[0] if named else (kind != message) | (source == catalog.code("user"))
    seeds = [matches.best(eligible, most), matches.best(eligible & likely, _FEWEST_SEEDS)]
    if periods:
        dated = eligible & (nearness(catalog.at.values, periods) > 0)
        seeds.append(matches.best(dated, _FEWEST_SEEDS // 2))

    parent = catalog.parent.values
    chosen = _heads(np.concatenate(seeds), parent, visible)
    beside = np.concatenate([catalog.previous.values[chosen], catalog.next.values[chosen]])
    heads = np.unique(np.concatenate([chosen, beside[eligible[beside]]]))
    around = _around(heads, catalog, visible)

    marked = np.zeros(len(visible), np.bool_)
    marked[heads] = True
    marked |= marked[parent] & visible
    marked[around] = marked[0] = True
    pool = np.flatnonzero(marked)
    head = pool.searchsorted(_heads(pool, parent, visible & marked))
    places = pool.searchsorted(heads)
    is_candidate = np.zeros(len(pool), np.bool_)
    is_candidate[places] = True
    returnable = eligible[pool] & is_candidate[head]

    is_message = kind[pool] == message
    # A session can last for months, or have no name. A sitting is one day of it.
    day = (
        catalog.session.values[pool].astype(np.int64) << 32
        | catalog.at.values[pool] // DAY & 0xFFFFFFFF
    )
    sitting = np.unique(np.where(is_message[head], day[head], -1 - head), return_inverse=True)[1]
    said, voices = is_message[places], speaker[heads]
    return Candidates(
        query=query,
        numbers=pool[returnable],
        rows=int(np.count_nonzero(visible)),
        terms=int(catalog.length.values.sum(where=visible)),
        rows_with_term=matches.rows_with_term,
        pool=pool,
        eligible=returnable,
        head=head,
        cosines=matches.cosines(pool),
        length=catalog.length.values[pool],
        traits=catalog.traits.values[pool],
        is_preference=kind[pool] == catalog.code("preference"),
        is_message=is_message,
        sitting=sitting,
        occurrences=matches.occurrences(pool),
        places=places,
        around=pool.searchsorted(around),
        vectors=matches.vectors(heads),
        is_reply=said & (source[heads] == catalog.code("assistant")) & ~np.isin(voices, named),
        is_tool=said & (source[heads] == catalog.code("tool")),
        has_speaker=voices > 0,
        by_subject=np.isin(voices, named[:1]),
        by_named=np.isin(voices, named),
        opens=said & (catalog.previous.values[heads] == 0),
        in_period=nearness(catalog.at.values[heads], periods),
    )


def _heads(numbers: Numbers, parent: Numbers, present: Mask) -> Numbers:
    """Each row's message if it was drawn from one that is present, or else the row itself."""
    return np.where(present[parent[numbers]], parent[numbers], numbers)


def _around(numbers: Numbers, catalog: Catalog, visible: Mask) -> Numbers:
    """The rows before and after these, earliest first, a line for each step; 0 for none."""
    lines = [numbers]
    for _ in range(REACH):
        lines = [catalog.previous.values[lines[0]], *lines, catalog.next.values[lines[-1]]]
    around = np.array(lines[:REACH] + lines[REACH + 1 :])
    return np.asarray(around * visible[around])
