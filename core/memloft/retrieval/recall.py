"""Chooses, from all three tiers, what goes into a prompt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from memloft import checks
from memloft.entries import read
from memloft.lessons import matching
from memloft.retrieval.block import fit_block, reference
from memloft.retrieval.retrieve import note_visit, search, with_query
from memloft.runtime.scope import Scope
from memloft.search.catalog import Restriction
from memloft.search.query import Query
from memloft.storage import entries
from memloft.storage.filters import Filters, Selection
from memloft.storage.fingerprints import fingerprint
from memloft.text import blocks
from memloft.text.dates import relative_dates
from memloft.tiers.chains import asks_where_we_were, leans_on_context
from memloft.types import Entry, Hit, Recall

_TOKENS_PER_SHORT_LINE = 25
_MOST_HITS = 200
_SHORT_TERM_SHARE = 0.5
_SHORT_TERM_CHARACTERS = 400
_HITS_BEFORE_PREFERENCES = 2


def recall(
    scope: Scope,
    cue: str,
    *,
    budget: int = 800,
    session: str | None = None,
    exclude: Iterable[str] = (),
    filters: Filters | None = None,
) -> Recall:
    cue = blocks.strip(checks.string(cue, "cue"))
    budget = checks.count(budget, "budget")
    session = checks.optional_name(session, "session")
    known = set(checks.names(exclude, "exclude"))
    # A line of the brief is known by its entry, in whatever way a recall would show that.
    known |= {each.partition("/")[2].partition(":")[0] for each in known if "/" in each}
    selection = Selection.of(filters or {})
    if not cue.strip():
        return Recall()
    limit = min(budget // _TOKENS_PER_SHORT_LINE + 1 + len(known), _MOST_HITS)
    found = [
        *(() if selection else matching.for_recall(scope, cue)),
        *with_query(
            scope,
            cue,
            partial(_relevant, scope, selection, limit, _own_message(scope, cue, known, session)),
        ),
    ]
    recent, relevant = (
        [hit for hit in hits if not _is_known(hit, known, session)]
        for hits in ([] if selection else _short_term(scope, cue, session), found)
    )
    recent = fit_block(scope.user, recent, int(budget * _SHORT_TERM_SHARE)).hits[::-1]
    block = fit_block(scope.user, _distinct([*recent, *relevant]), budget)
    note_visit(scope, block.hits)
    return block


def _own_message(scope: Scope, cue: str, known: set[str], session: str | None) -> tuple[str, ...]:
    """The cue's own message and its facts, if a host has stored it first.

    As a perfect match it would make the whole memory look relevant.
    """
    if not known:
        return ()
    with scope.read() as transaction:
        same = entries.with_fingerprint(transaction, fingerprint(cue), scope.view())
        own = [row for row in same if _in_context(row.entry, known, session)]
        drawn = entries.drawn_from(transaction, [row.number for row in own])
    return tuple(row.entry.id for row in [*own, *drawn])


def _relevant(
    scope: Scope, selection: Selection, limit: int, hidden: tuple[str, ...], query: Query
) -> list[Hit]:
    """What matches the cue, with room near the top for the preferences that bear on it."""
    floor = scope.settings.search.relevance_floor
    everything = Restriction(scope.view(), selection, hidden=hidden)
    hits = matching.without_admitted(scope, search(scope, query, everything, limit, floor))
    most = scope.settings.salience.cue_preferences
    if selection or not most or len(hits) <= _HITS_BEFORE_PREFERENCES:
        return hits
    only = replace(everything, selection=Selection(kinds=("preference",)))
    found = search(scope, query, only, most, floor)
    preferences = [hit for hit in found if hit.current and not hit.entry.perhaps_replaced_by]
    return [*hits[:_HITS_BEFORE_PREFERENCES], *preferences, *hits[_HITS_BEFORE_PREFERENCES:]]


def _short_term(scope: Scope, cue: str, session: str | None) -> list[Hit]:
    """The latest exchanges, newest first, for a cue that makes no sense without them."""
    anywhere = asks_where_we_were(cue)
    if not (scope.settings.tiers.enabled and (anywhere or (session and leans_on_context(cue)))):
        return []
    selection = Selection(kinds=("message",), session=None if anywhere else session)
    with scope.read() as transaction:
        most = 2 * scope.settings.tiers.short_term_pages
        rows = entries.latest_messages(transaction, scope.view(), selection, most)
        latest = read.with_status(scope, transaction, [r for r in rows if r.entry.text != cue])
    hits = []
    for entry in latest:
        end = min(len(entry.text), _SHORT_TERM_CHARACTERS)
        dates = relative_dates(entry.text[:end], entry.at)
        score = scope.settings.search.relevance_floor
        hits.append(
            Hit(entry, score, not entry.replaced_by, {"short term": score}, (0, end), dates)
        )
    return hits


def _distinct(hits: Sequence[Hit]) -> list[Hit]:
    """Leaves out a hit whose words an earlier one has shown."""
    kept: list[Hit] = []
    for hit in hits:
        if not any(_shows(earlier, hit) for earlier in kept):
            kept.append(hit)
    return kept


def _shows(earlier: Hit, hit: Hit) -> bool:
    one, other = earlier.entry, hit.entry
    same_message = (one.session, one.message_ids) == (other.session, other.message_ids)
    overlapping = hit.excerpt in earlier.excerpt or earlier.excerpt in hit.excerpt
    return one.id == other.id or (bool(one.message_ids) and same_message and overlapping)


def _is_known(hit: Hit, known: set[str], session: str | None) -> bool:
    return reference(hit) in known or _in_context(hit.entry, known, session)


def _in_context(entry: Entry, known: set[str], session: str | None) -> bool:
    # Hosts number messages within a session, so "1" in another session is another message.
    in_session = session in (None, entry.session) and not known.isdisjoint(entry.message_ids)
    return in_session or entry.id in known
