"""The jobs that an LLM does. Each reads, asks once, and returns what to commit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from memloft.entries import facts
from memloft.entries.writer import EntryWriter
from memloft.models.llm import LLM
from memloft.replacement import linking
from memloft.replacement.pairs import open_pairs
from memloft.replacement.rules import settle
from memloft.replacement.sql import links
from memloft.replacement.statement import Verdict
from memloft.runtime.scope import Scope
from memloft.salience import roles
from memloft.salience.extraction import ExtractedFact
from memloft.salience.grounding import borrows, shares_words, supporting_sentence
from memloft.salience.spoken import question_in
from memloft.storage import citations, entries
from memloft.storage.citations import Citation
from memloft.storage.entries import Row
from memloft.storage.fingerprints import fingerprint
from memloft.storage.record import Transaction
from memloft.tiers.persona import schema
from memloft.tiers.portrait import portray
from memloft.tiers.sql import pages, persona, segments
from memloft.tiers.sql.pages import PageRow
from memloft.tiers.sql.persona import PersonaNote

_MESSAGES_PORTRAYED = 12
_LONGEST_ANSWER = 80


@dataclass(frozen=True)
class Outcome:
    """`commit` may run only while every row of `sources` is as the LLM saw it."""

    sources: Sequence[Row]
    commit: Callable[[Transaction], None]


@dataclass(frozen=True)
class _Proposal:
    """A statement that the booster drew from one message of a page, and what it would retire."""

    finding: ExtractedFact
    message: Row
    cited: Sequence[Row]
    retires: Sequence[Row]


def review(scope: Scope, llm: LLM, page_numbers: Sequence[int]) -> Outcome | None:
    """Filters some exchanges, consolidates them, and summarises their chains."""
    with scope.read() as transaction:
        batch = pages.by_numbers(transaction, page_numbers)
        exchanges = list(pages.messages(transaction, batch).values())
        before = pages.before_in_session(transaction, batch[0]) if batch else None
        context = pages.messages(transaction, [before])[before.number] if before else []
    messages = [row for exchange in exchanges for row in exchange]
    if not messages:
        return None
    stored = _nearest_statements(scope, messages)
    # A short answer opens an exchange, so its question ends the one before.
    by_number = {row.number: row for row in (*context, *messages)}
    questions = {
        row.number: asked
        for row in messages
        if (asked := by_number.get(row.previous or 0))
        and asked.entry.source != row.entry.source == "user"
        if len(row.entry.text) <= _LONGEST_ANSWER and "?" in question_in(asked.entry.text)
    }
    with_questions = [[*filter(None, [questions.get(each[0].number)]), *each] for each in exchanges]
    topic = (before.summary or "") if before else ""
    reviews = roles.review(
        llm,
        [[row.entry for row in each] for each in with_questions],
        [r.entry for r in stored],
        topic,
        scope.settings.salience.instructions,
    )
    shown = [topic, *(row.entry.text for row in [*messages, *stored])]
    answered = [(batch[i], exchanges[i], reviews[i]) for i in range(len(batch)) if i in reviews]
    proposals = [
        proposal
        for _, exchange, verdict in answered
        if scope.settings.salience.facts and verdict.salience >= scope.settings.salience.threshold
        for note in verdict.memories
        if (proposal := _proposal(note, exchange, questions, stored, shown))
    ]
    writer = EntryWriter(scope, [proposal.finding.text for proposal in proposals])

    def commit(transaction: Transaction) -> None:
        for page, exchange, verdict in answered:
            _chain(scope, transaction, page, exchange, verdict, shown)
            if not verdict.memories and verdict.salience < scope.settings.salience.threshold:
                facts.reject(scope, transaction, exchange)
        for proposal in proposals:
            _consolidate(scope, transaction, writer, proposal)

    return Outcome([*messages, *context], commit)


def judge(scope: Scope, llm: LLM, statement_numbers: Sequence[int]) -> Outcome | None:
    """Has the last word on what the pair model retired, doubted or was not there to judge."""
    with scope.read() as transaction:
        found = [e for e in links.backward(transaction, statement_numbers) if e.basis == "model"]
        rows = entries.by_numbers(transaction, [number for link in found for number in link[:2]])
    if not found:
        return None
    texts = [(rows[link.earlier].entry.text, rows[link.later].entry.text) for link in found]
    verdicts = roles.outdated(llm, texts)

    def commit(transaction: Transaction) -> None:
        unchanged = set(links.backward(transaction, statement_numbers))
        for link, is_outdated in zip(found, verdicts, strict=False):
            if link not in unchanged:
                continue
            if is_outdated:
                for pair in open_pairs(scope, transaction, [link[:2]]):
                    linking.retire(scope, transaction, pair, "llm")
            else:
                links.put(transaction, [link._replace(relation="coexists", basis="llm")])

    return Outcome(list(rows.values()), commit)


def promote(scope: Scope, llm: LLM, segment_numbers: Sequence[int]) -> Outcome | None:
    """Summarises a promoted segment, and rates the traits that it shows."""
    with scope.read() as transaction:
        latest = pages.in_segments(transaction, segment_numbers)[-_MESSAGES_PORTRAYED:]
        exchanges = pages.messages(transaction, latest).values()
    said = [row for exchange in exchanges for row in exchange if row.entry.source == "user"]
    if not said:
        return None
    names = [name for group in schema(scope.settings.tiers).values() for name in group]
    portrait = portray(llm, [row.entry for row in said], names)

    def commit(transaction: Transaction) -> None:
        for segment in segments.by_numbers(transaction, segment_numbers):
            segments.put(transaction, replace(segment, summary=portrait.topic, summary_by_llm=True))
        space = said[0].entry.space
        notes = [
            PersonaNote(said[each.message - 1].number, space, "trait", each.name, each.level)
            for each in portrait.traits
        ]
        persona.add(transaction, notes, scope.settings.tiers.queue_length)

    return Outcome(said, commit)


def _nearest_statements(scope: Scope, messages: Sequence[Row]) -> list[Row]:
    """The current statements that are most like what the user has just said."""
    most = scope.settings.salience.neighbours
    spoken = [row.number for row in messages if row.entry.source == "user"]
    with scope.read() as transaction:
        own = {row.number for row in entries.drawn_from(transaction, spoken)}
    index = scope.index()
    nearest = index.similar_statements([*spoken, *own], scope.view(), most + len(own)).values()
    ranked = sorted((pair for each in nearest for pair in each.items()), key=lambda pair: -pair[1])
    numbers = list(dict.fromkeys(number for number, _ in ranked if number not in own))
    with scope.read() as transaction:
        replaced = links.successors(transaction, numbers, scope.now())
        current = [number for number in numbers if number not in replaced][:most]
        rows = entries.by_numbers(transaction, current)
    return [rows[number] for number in current if number in rows]


def _proposal(
    note: roles.ProposedMemory,
    exchange: Sequence[Row],
    questions: Mapping[int, Row],
    stored: Sequence[Row],
    shown: Sequence[str],
) -> _Proposal | None:
    """The note, if a user's message bears it out, by itself or as the answer to a question."""
    text = note.text.strip()
    for message in (row for row in exchange if row.entry.source == "user"):
        said, asked = message.entry.text, questions.get(message.number)
        quote = supporting_sentence(text, said)
        if asked and not borrows(text, [said, question_in(asked.entry.text)], [text]):
            quote = quote or (said if shares_words(text, said) else None)
        cited = [*exchange, *([asked] if asked and quote == said else [])]
        if quote and not borrows(text, [row.entry.text for row in cited], shown):
            retires = [row for number, row in enumerate(stored, 1) if number in note.replaces]
            return _Proposal(ExtractedFact(text, note.kind, quote), message, cited, retires)
    return None


def _consolidate(
    scope: Scope, transaction: Transaction, writer: EntryWriter, proposal: _Proposal
) -> None:
    drawn = entries.drawn_from(transaction, [proposal.message.number])
    row = next((r for r in drawn if r.fingerprint == fingerprint(proposal.finding.text)), None)
    if row is None:
        (row,) = facts.draw(scope, transaction, writer, proposal.message, [proposal.finding])
        citations.add(transaction, [Citation(row.number, each.number) for each in proposal.cited])
    elif row.noise:
        row = facts.restore(scope, transaction, row)
    if not scope.settings.timeline.replacement:
        return
    candidates = [(row.number, old.number) for old in proposal.retires]
    for pair in open_pairs(scope, transaction, candidates):
        # The LLM decides only what the rules leave open.
        is_open = pair.is_change and settle(*pair.statements) is not Verdict.KEEPS
        if pair.earlier in proposal.retires and is_open:
            linking.retire(scope, transaction, pair, "llm")


def _chain(
    scope: Scope,
    transaction: Transaction,
    seen: PageRow,
    exchange: Sequence[Row],
    verdict: roles.ExchangeReview,
    shown: Sequence[str],
) -> None:
    if not scope.settings.tiers.chains:
        return
    (page,) = pages.by_numbers(transaction, [seen.number])
    before = pages.before_in_session(transaction, page) if verdict.continues else None
    own = [(before and before.summary) or "", *(row.entry.text for row in exchange)]
    summary = None if borrows(verdict.summary, own, shown) else verdict.summary
    chain = before.chain if before else page.number
    pages.put(transaction, page._replace(chain=chain, summary=summary))
