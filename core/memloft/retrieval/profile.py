"""Reading the tiers and the persona as they stand."""

import warnings
from collections import defaultdict
from collections.abc import Sequence

from memloft import checks
from memloft.entries import read
from memloft.errors import MemloftWarning, ModelError, NotFoundError
from memloft.overviews import Page, Profile, Segment, Tiers, Trait
from memloft.replacement.sql import links
from memloft.retrieval.retrieve import retrieve
from memloft.runtime.scope import Scope
from memloft.salience.roles import tailored_profile
from memloft.storage import entries
from memloft.storage.encoding import from_micros
from memloft.storage.record import Transaction
from memloft.tiers import topics
from memloft.tiers.gist import keywords_of
from memloft.tiers.persona import is_about_identity, schema
from memloft.tiers.sql import pages, persona, segments
from memloft.tiers.sql.pages import PageRow
from memloft.types import STATEMENT_KINDS, Entry

_STATEMENTS_READ = 2_000
_MESSAGES_SUMMARISED = 8


def tiers(scope: Scope) -> Tiers:
    view = scope.view()
    with scope.read() as transaction:
        queue = [page for page in pages.short_term(transaction) if view.sees(page.space)]
        short_term = _pages(scope, transaction, queue)
        rows = segments.in_use(transaction) + segments.archived(transaction)
        sizes = pages.sizes(transaction)
    shown = [
        Segment(
            number=row.number,
            summary=row.summary,
            keywords=tuple(topics.keywords(row)),
            heat=topics.heat(row, view.now, scope.settings.tiers),
            pages=sizes[row.number],
            visits=row.visits,
            last_used=row.last_used,
            space=row.space,
            archived=row.archived,
        )
        for row in rows
        if view.sees(row.space) and row.number in sizes
    ]
    shown.sort(key=lambda segment: -segment.heat)
    in_use, archive = ([s for s in shown if s.archived == archived] for archived in (False, True))
    return Tiers(short_term, in_use, archive)


def segment_pages(scope: Scope, segment: int) -> list[Page]:
    with scope.read() as transaction:
        found = pages.in_segments(transaction, [checks.count(segment, "segment")])
        if not found or not scope.view().sees(found[0].space):
            raise NotFoundError(f"No segment has the number {segment}. tiers() lists them.")
        return _pages(scope, transaction, found)


def profile(scope: Scope, cue: str | None = None) -> Profile:
    view, settings = scope.view(), scope.settings
    with scope.read() as transaction:
        latest = entries.latest_statements(transaction, view, _STATEMENTS_READ)
        notes = [note for note in persona.read(transaction).values() if view.sees(note.space)]
        cited = entries.by_numbers(transaction, [note.source for note in notes])
        replaced = links.successors(transaction, [*cited, *(r.number for r in latest)], view.now)
        kept = list(dict.fromkeys(row.parent for row in latest if row.parent))
        working = entries.by_numbers(transaction, kept[: settings.salience.working_memory])
        working_memory = read.with_status(scope, transaction, list(working.values()))
    distinct = {row.fingerprint: row.entry for row in latest[::-1] if row.number not in replaced}
    current = list(distinct.values())[::-1]
    notes = [note for note in notes if note.source not in replaced]
    if cue is None:
        facts, preferences = (
            [entry for entry in current if entry.kind == kind][: settings.tiers.queue_length]
            for kind in STATEMENT_KINDS
        )
    else:
        facts, preferences = (_bearing_on(scope, cue, kind) for kind in STATEMENT_KINDS)
    return Profile(
        about=[entry for entry in current if is_about_identity(entry)],
        facts=facts,
        preferences=preferences,
        working_memory=working_memory,
        knowledge=[cited[note.source].entry for note in notes if note.part == "knowledge"],
        traits=_traits(scope, notes, {number: row.entry for number, row in cited.items()}),
        agent=settings.tiers.agent_profile,
        agent_traits=[note.text for note in notes if note.part == "agent" and note.text],
        summary="" if cue is None else _summary(scope, cue, facts + preferences, working_memory),
    )


def _bearing_on(scope: Scope, cue: str, kind: str) -> list[Entry]:
    floor, most = scope.settings.search.relevance_floor, scope.settings.salience.neighbours
    hits = retrieve(scope, cue, limit=most, min_score=floor, kinds=[kind])
    return [hit.entry for hit in hits if hit.current]


def _summary(scope: Scope, cue: str, relevant: list[Entry], working_memory: list[Entry]) -> str:
    if scope.llm and relevant:
        known = relevant + [entry for entry in working_memory if not entry.replaced_by]
        try:
            return tailored_profile(scope.llm, cue, known, scope.settings.salience.profile_tokens)
        except ModelError as error:
            warnings.warn(f"The profile is not rewritten. {error}", MemloftWarning, stacklevel=1)
    return " ".join(entry.text for entry in relevant)


def _traits(scope: Scope, notes: Sequence[persona.Note], cited: dict[int, Entry]) -> list[Trait]:
    evidence = defaultdict(list)
    for note in sorted(notes, key=lambda note: cited[note.source].at):
        if note.part == "trait":
            evidence[note.text].append(note)
    traits = []
    for group, names in schema(scope.settings.tiers).items():
        for name in filter(evidence.__contains__, names):
            # The latest clear sign decides. A passing mention does not undo a stated taste.
            clear = [note.level for note in evidence[name] if note.level and note.level != "medium"]
            ids = tuple(cited[note.source].id for note in evidence[name])
            traits.append(Trait(name, group, clear[-1] if clear else "medium", ids))
    return traits


def _pages(scope: Scope, transaction: Transaction, rows: Sequence[PageRow]) -> list[Page]:
    messages = pages.messages(transaction, rows)
    so_far: dict[int, list[str]] = defaultdict(list)
    shown = []
    for row in rows:
        own = read.with_status(scope, transaction, messages[row.number])
        so_far[row.chain] += [entry.text for entry in own]
        summary = row.summary or ", ".join(keywords_of(so_far[row.chain][-_MESSAGES_SUMMARISED:]))
        shown.append(Page(own, from_micros(row.at), row.chain, summary, bool(row.promoted)))
    return shown
