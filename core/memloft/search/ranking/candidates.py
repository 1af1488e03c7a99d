"""Gathers the few hundred rows of one index that are worth ranking, with what is known of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.models.multilingual import MULTILINGUAL_MODEL
from memloft.search.analysis import term_hashes
from memloft.search.arrays import highest
from memloft.search.backend import Mask, Matches, Numbers
from memloft.search.catalog import Catalog, Visible
from memloft.search.identifiers import occurrences
from memloft.search.periods import DAY, is_near, named_periods, nearness
from memloft.search.query import Query

# How many messages on each side of a candidate are read as its context.
REACH = 2
_SEEDS = 40
_ASSOCIATED_SEEDS = 15
# So many seeds this near to the best may be a series, whose latest is not among them.
_CROWD, _NEAR_THE_BEST, _SEARCHES_FOR_THE_LATEST = 30, 0.1, 2
_TEXTS_READ = 60
# The weights were fitted on the default embedder, which gives the same texts lower cosines.
_COSINE_SCALES = {MULTILINGUAL_MODEL: 0.87}


@dataclass(frozen=True)
class Candidates:
    """A candidate is a message with the facts drawn from it, or an entry that stands alone.

    The pool holds the candidates' rows and those around them. Its first place is no row.

    Attributes:
        numbers: The rows that may be returned: at least as many as were wanted, if so many match.
        rows: How many rows the index shows, of which `rows_with_term` have each term.
        terms: How many keywords those rows have in all.
        identifiers: A column for each of the query's, which says whether a row's text has it.
        session_day: Equal for the rows of one session on one day.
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
    session_day: Numbers
    counts: NDArray[np.float32]
    associations: NDArray[np.float32]
    identifiers: Mask

    # One value for each candidate. `places` and `around` point into the pool.
    places: Numbers
    around: Numbers
    vectors: Vectors
    times: Numbers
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
    shown: Visible,
    eligible: Mask,
    wanted: int,
    now: datetime,
    texts_of: Callable[[list[int]], list[str]],
) -> Candidates:
    kind, source, speaker = catalog.kind.values, catalog.source.values, catalog.speaker.values
    visible, message = shown.mask, catalog.code("message")
    named = [catalog.code(name) for name in query.speakers]
    periods = named_periods(query.text, now)

    seeds = _seeds(catalog, matches, eligible, wanted, named, periods)
    parent = catalog.parent.values
    chosen = _heads(seeds, parent, visible)
    beside = np.concatenate([catalog.previous.values[chosen], catalog.next.values[chosen]])
    marked = np.zeros(len(visible), np.bool_)
    marked[chosen] = marked[beside[eligible[beside]]] = True
    heads = np.flatnonzero(marked)
    around = _around(heads, catalog, visible)

    facts = catalog.drawn_from(heads)
    marked[facts[visible[facts]]] = True
    marked[around] = marked[0] = True
    pool = np.flatnonzero(marked)
    head = pool.searchsorted(_heads(pool, parent, visible & marked))
    places = pool.searchsorted(heads)
    is_candidate = np.zeros(len(pool), np.bool_)
    is_candidate[places] = True
    returnable = eligible[pool] & is_candidate[head]

    is_message = kind[pool] == message
    # A session can last for months, or have no name.
    days = catalog.at.values[pool] // DAY & 0xFFFFFFFF
    day = catalog.session.values[pool].astype(np.int64) << 32 | days
    day = np.where(is_message[head], day[head], -1 - head)
    _, session_day = np.unique(day, return_inverse=True)
    counts, vectors = matches.counts(pool), matches.vectors(pool)
    associate = query.associate
    said, voices, cosines = is_message[places], speaker[heads], matches.cosines(pool)
    voice_is = voices == np.array(named, np.int32)[:, None]
    return Candidates(
        query=query,
        numbers=pool[returnable],
        rows=shown.rows,
        terms=shown.terms,
        rows_with_term=matches.rows_with_term,
        pool=pool,
        eligible=returnable,
        head=head,
        cosines=cosines * np.float32(_COSINE_SCALES.get(query.embedder, 1)),
        length=catalog.length.values[pool],
        traits=catalog.traits.values[pool],
        is_preference=kind[pool] == catalog.code("preference"),
        is_message=is_message,
        session_day=session_day,
        counts=counts,
        associations=np.zeros(len(pool), np.float32)
        if associate is None
        else np.vecdot(vectors, associate),
        identifiers=_identifiers(query, pool, counts, texts_of),
        places=places,
        around=pool.searchsorted(around),
        vectors=vectors[best_members(cosines, head, places)],
        times=catalog.at.values[heads],
        is_reply=said & (source[heads] == catalog.code("assistant")) & ~voice_is.any(axis=0),
        is_tool=said & (source[heads] == catalog.code("tool")),
        has_speaker=voices > 0,
        by_subject=voice_is[:1].any(axis=0),
        by_named=voice_is.any(axis=0),
        opens=said & (catalog.previous.values[heads] == 0),
        in_period=nearness(catalog.at.values[heads], periods),
    )


def _seeds(
    catalog: Catalog,
    matches: Matches,
    eligible: Mask,
    wanted: int,
    named: list[int],
    periods: list[tuple[int, int]],
) -> Numbers:
    """The best matches of all, of the likeliest speaker, and of the days that the query names."""
    # Long replies, or people who talk about the one named, would otherwise fill every place.
    if named:
        likely = catalog.speaker.values == named[0]
    else:
        is_note = catalog.kind.values != catalog.code("message")
        likely = is_note | (catalog.source.values == catalog.code("user"))
    likely &= eligible
    seeds = [matches.best(eligible, max(wanted, _SEEDS)), matches.best(likely, _SEEDS)]
    seeds += [*_latest_of_a_crowd(catalog, matches, likely, seeds[1])]
    seeds.append(matches.associated(likely, _ASSOCIATED_SEEDS))
    if periods:
        dated = eligible & is_near(catalog.at.values, periods)
        seeds.append(matches.best(dated, _SEEDS // 2))
    return np.concatenate(seeds)


def _latest_of_a_crowd(
    catalog: Catalog, matches: Matches, allowed: Mask, seeds: Numbers
) -> Iterator[Numbers]:
    near = matches.cosines(seeds).max(initial=0) - _NEAR_THE_BEST
    for _ in range(_SEARCHES_FOR_THE_LATEST):
        crowd = seeds[matches.cosines(seeds) >= max(near, _NEAR_THE_BEST)]
        if len(crowd) < _CROWD:
            return
        later = catalog.at.values > catalog.at.values[crowd].max()
        yield (seeds := matches.best(allowed & later, _SEEDS))


def _identifiers(
    query: Query,
    pool: Numbers,
    counts: NDArray[np.float32],
    texts_of: Callable[[list[int]], list[str]],
) -> Mask:
    """Keywords cannot tell 2.1.10 from 1.2.10, so the texts that have most parts are read."""
    found = np.zeros((len(pool), len(query.identifiers)), np.bool_)
    if query.identifiers:
        parts = np.array([np.isin(query.terms, term_hashes(each)) for each in query.identifiers]).T
        shares = (counts > 0) @ (parts / np.maximum(parts.sum(axis=0), 1))
        likely = highest(shares.max(axis=1) - 0.4, _TEXTS_READ)
        found[likely] = occurrences(query.identifiers, texts_of(pool[likely].tolist()))
    return found


def best_members(values: NDArray[np.float32], head: Numbers, places: Numbers) -> Numbers:
    """For each candidate, the place in the pool of its row with the highest value."""
    highest = np.full(len(head), -np.inf, values.dtype)
    np.maximum.at(highest, head, values)
    winners = np.flatnonzero(values == highest[head])
    best = np.zeros(len(head), np.int64)
    np.maximum.at(best, head[winners], winners)
    return best[places]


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
