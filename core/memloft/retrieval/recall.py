"""Chooses, from all three tiers, what goes into a prompt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from memloft import checks
from memloft.entries import read
from memloft.lessons import matching
from memloft.retrieval import worth
from memloft.retrieval.block import block_of, fit_block, reference
from memloft.retrieval.offers import Offer, is_aside, offers, warns
from memloft.retrieval.retrieve import note_visit, search, with_query
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.search.catalog import Restriction
from memloft.search.query import Query
from memloft.storage import entries
from memloft.storage.filters import Filters, Selection
from memloft.storage.fingerprints import fingerprint
from memloft.text import blocks
from memloft.text.dates import relative_dates
from memloft.tiers.chains import asks_where_we_were, leans_on_context
from memloft.types import STATEMENT_KINDS, Entry, Hit, Recall

_TOKENS_PER_SHORT_LINE = 25
_FEWEST_HITS, _MOST_HITS = 20, 200
_SHORT_TERM_SHARE = 0.5
_SHORT_TERM_CHARACTERS = 400
_MORE_STATEMENTS = 12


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
    hidden = _own_message(scope, cue, known, session)
    restriction = Restriction(scope.view(), selection, hidden=hidden)
    limit = min(max(budget // _TOKENS_PER_SHORT_LINE, _FEWEST_HITS) + len(known) // 2, _MOST_HITS)
    on_offer = partial(offered, scope, restriction, limit, known, session)
    worthy = with_query(scope, cue, lambda query: _worthy(scope, query, on_offer(query)))
    lessons, recent, found = (
        [hit for hit in hits if not _is_known(hit, known, session)]
        for hits in (
            [] if selection else matching.for_recall(scope, cue),
            [] if selection else _short_term(scope, cue, session),
            matching.without_admitted(scope, [hit for offer in worthy for hit in offer.hits]),
        )
    )
    recent = fit_block(scope.user, recent, int(budget * _SHORT_TERM_SHARE)).hits[::-1]
    fitting = fit_block(scope.user, _distinct([*recent, *lessons, *found]), budget).hits
    # The best that fit are chosen first, and only then put in the order in which to read them.
    late = {hit.entry.id for offer in worthy if not _leads(offer) for hit in offer.hits}
    late -= {hit.entry.id for hit in recent}
    block = block_of(scope.user, sorted(fitting, key=lambda hit: hit.entry.id in late))
    note_visit(scope, block.hits)
    return block


def offered(
    scope: Scope,
    restriction: Restriction,
    limit: int,
    known: set[str],
    session: str | None,
    query: Query,
) -> list[Offer]:
    """The best matches, and the best statements, which much talk on their subject can bury."""
    floor, selection = scope.settings.search.relevance_floor, restriction.selection
    # A fact can bear on a request that it hardly matches, as an allergy does on a recipe.
    lower = floor**2
    found = search(scope, query, restriction, limit, lower)
    kinds = tuple(kind for kind in STATEMENT_KINDS if kind in (selection.kinds or STATEMENT_KINDS))
    if len(found) == limit and kinds:
        only = replace(restriction, selection=replace(selection, kinds=kinds))
        more = search(scope, query, only, _MORE_STATEMENTS, lower)
        have = {each.origin for each in found}
        more = [
            each for each in more if each.origin not in have or "newer statement" in each.hit.why
        ]
        preferences = [each.ranked[:2] for each in more if each.hit.entry.kind == "preference"]
        too_many = preferences[scope.settings.salience.cue_preferences :]
        found += [each for each in more if each.ranked[:2] not in too_many]
    # An offer is judged beside the best, which must not be one that the model already sees.
    return [
        offer
        for offer in offers(scope, query, found, known)
        if offer.statements or offer.ranked.score >= floor
        if not all(_in_context(hit.entry, known, session) for hit in offer.hits)
    ]


def _worthy(scope: Scope, query: Query, every: list[Offer]) -> list[Offer]:
    kept = [
        offer
        for offer, chance in zip(every, worth.chances(query, every), strict=True)
        # The two-stage strategy has made its own choice, and gives no signals.
        if _is_worthy(scope, offer, chance) or offer.ranked.measured is None
    ]
    # A line may have outdated another, and yet have been ranked for itself and found wanting.
    by_id = {hit.entry.id: hit for offer in every for hit in offer.hits}
    return [offer._replace(hits=_with_later(offer.hits, by_id)) for offer in kept]


def _is_worthy(scope: Scope, offer: Offer, chance: float) -> bool:
    """A third as sure is enough for what could harm the user, which costs most to miss."""
    settings = scope.settings.search
    if chance >= settings.recall_threshold:
        return True
    is_near = offer.ranked.score >= settings.relevance_floor
    return is_near and chance >= settings.recall_threshold / 3 and warns(scope, offer)


def _with_later(hits: list[Hit], by_id: dict[str, Hit]) -> list[Hit]:
    shown = {hit.entry.id for hit in hits}
    ids = [hit.entry.replaced_by or hit.entry.perhaps_replaced_by for hit in hits]
    missing = [by_id[each] for each in dict.fromkeys(ids) if each in by_id and each not in shown]
    return _with_later(missing + hits, by_id) if missing else hits


def _leads(offer: Offer) -> bool:
    """Facts and rules come before raw talk, unless that has the very identifier asked about."""
    signals, place = offer.ranked.measured or (None, 0)
    return bool(offer.statements or (signals and signals.columns["exact"][place]))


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


def _short_term(scope: Scope, cue: str, session: str | None) -> list[Hit]:
    """The latest exchanges, newest first, for a cue that makes no sense without them."""
    anywhere = asks_where_we_were(cue)
    if not (scope.settings.tiers.enabled and (anywhere or (session and leans_on_context(cue)))):
        return []
    selection = Selection(kinds=("message",), session=None if anywhere else session)
    with scope.read() as transaction:
        most = 2 * scope.settings.tiers.short_term_pages
        rows = entries.latest_messages(transaction, scope.view(), selection, most)
        own = readings.of(
            transaction, [r.number for r in rows if r.entry.session != session or not session]
        )
        rows = [row for row in rows if row.entry.text != cue and not is_aside(own.get(row.number))]
        latest = read.with_status(scope, transaction, rows)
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
