"""The persona, as it stands."""

import warnings
from collections import defaultdict
from collections.abc import Sequence

from memloft.brief.importance import by_importance
from memloft.brief.statements import Statement, current
from memloft.entries import read
from memloft.errors import MemloftWarning, ModelError
from memloft.overviews import Profile, Trait
from memloft.retrieval.retrieve import retrieve
from memloft.runtime.scope import Scope
from memloft.salience.reader import Label
from memloft.salience.roles import tailored_profile
from memloft.storage import entries
from memloft.tiers.notes import notes_in_force
from memloft.tiers.persona import schema
from memloft.tiers.sql import persona
from memloft.types import STATEMENT_KINDS, Entry


def profile(scope: Scope, cue: str | None = None) -> Profile:
    view, settings = scope.view(), scope.settings
    known = [
        each for each in current(scope, projects=True) if each.entry.source != "tool" or each.pinned
    ]
    ordered = list(by_importance(known, scope.space))
    with scope.read() as transaction:
        notes, cited = notes_in_force(scope, transaction)
        most = settings.salience.working_memory
        latest = entries.latest_statements(
            transaction, view, most * settings.salience.facts_per_message
        )
        kept = list(dict.fromkeys(row.parent for row in latest if row.parent))[:most]
        working = [
            r
            for r in entries.by_numbers(transaction, kept).values()
            if view.sees(r.entry.space) and not r.hidden
        ]
        working_memory = read.with_status(scope, transaction, working)
    if cue is None:
        facts, preferences = (
            _with_later([e for e in ordered if e.entry.kind == kind][: settings.tiers.queue_length])
            for kind in STATEMENT_KINDS
        )
    else:
        facts, preferences = (_bearing_on(scope, cue, kind) for kind in STATEMENT_KINDS)
    return Profile(
        about=_with_later([each for each in ordered if each.reading.label is Label.IDENTITY]),
        facts=facts,
        preferences=preferences,
        working_memory=working_memory,
        knowledge=[cited[note.source].entry for note in notes if note.part == "knowledge"],
        traits=_traits(scope, notes, {number: row.entry for number, row in cited.items()}),
        agent=settings.tiers.agent_profile,
        agent_traits=[note.text for note in notes if note.part == "agent" and note.text],
        summary="" if cue is None else _summary(scope, cue, facts + preferences, working_memory),
    )


def _with_later(chosen: Sequence[Statement]) -> list[Entry]:
    """Before each statement that may be outdated goes the one that says so."""
    shown = (each.entry for own in chosen for each in (*reversed(own.later), own))
    return list({entry.id: entry for entry in shown}.values())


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


def _traits(
    scope: Scope, notes: Sequence[persona.PersonaNote], cited: dict[int, Entry]
) -> list[Trait]:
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
