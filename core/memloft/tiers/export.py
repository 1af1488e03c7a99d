"""Pages, topic segments and the persona."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from memloft.runtime.parts import Count, EntryId, ExportLine, Merge, Name, Part, Text, Time
from memloft.runtime.scope import Scope
from memloft.storage import citations, counters, jobs, state, transfer
from memloft.storage.citations import Citation
from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.tiers.paging import gist_of
from memloft.tiers.sql import pages, persona, segments
from memloft.tiers.sql.pages import PageRow
from memloft.tiers.sql.persona import PersonaNote
from memloft.tiers.sql.segments import SegmentRow


class PageLine(ExportLine):
    """`number`, `chain` and `segment` mean something only among the lines of one user."""

    type = "page"

    number: int
    messages: Annotated[list[EntryId], Field(min_length=1)]
    at: Time
    chain: int
    segment: int | None = None
    promoted: bool = False
    summary: Text | None = None
    awaits_llm: bool = False


class SegmentLine(ExportLine):
    type = "segment"

    number: int
    last_used: Time
    visits: Count = 0
    new_pages: Count = 0
    archived: bool = False
    summary: Text = ""
    summary_by_llm: bool = False
    keywords: dict[Text, Count] = Field(default_factory=dict)
    awaits_llm: bool = False


class PersonaLine(ExportLine):
    type = "persona"

    evidence: EntryId
    space: Name | None = None
    part: Literal["knowledge", "agent", "trait"]
    text: Text | None = None
    level: Text | None = None


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    to_review = jobs.subjects(transaction, "review")
    for page in pages.by_numbers(transaction, pages.numbers_in_use(transaction)):
        yield PageLine(
            number=page.number,
            messages=[ids[each.source] for each in citations.made_by(transaction, [page.number])],
            at=from_micros(page.at),
            chain=page.chain,
            segment=page.segment,
            promoted=bool(page.promoted),
            summary=page.summary,
            awaits_llm=page.number in to_review,
        )
    to_promote = jobs.subjects(transaction, "promote")
    for segment in (*segments.in_use(transaction), *segments.archived(transaction)):
        yield SegmentLine.model_validate(
            vars(segment) | {"awaits_llm": segment.number in to_promote}
        )
    for note in persona.read(transaction).values():
        yield PersonaLine.model_validate(note._asdict() | {"evidence": ids[note.source]})


def _restore(merge: Merge, lines: Sequence[ExportLine]) -> None:
    """Two sets of tiers cannot be joined. Then the next consolidation pages the new messages."""
    with merge.scope.write() as transaction:
        paged = _messages(merge, transaction, [e for e in lines if isinstance(e, PageLine)])
        if paged:
            _put_tiers(merge, transaction, paged, [e for e in lines if isinstance(e, SegmentLine)])
        notes = [
            PersonaNote(row.number, line.space, line.part, line.text, line.level)
            for line in lines
            if isinstance(line, PersonaLine) and _is_whole(line)
            if (row := merge.row(transaction, line.evidence))
            if paged or row.number in merge.added
        ]
        if notes:
            persona.add(transaction, notes, merge.scope.settings.tiers.queue_length)


def _is_whole(line: PersonaLine) -> bool:
    return line.part == "knowledge" or bool(line.text and (line.level or line.part == "agent"))


def _messages(
    merge: Merge, transaction: Transaction, lines: Sequence[PageLine]
) -> list[tuple[PageLine, list[Row]]]:
    """Each page with its messages, or nothing if the memory has tiers or messages of its own."""
    if pages.numbers_in_use(transaction):
        return []
    paged = []
    for line in lines:
        found = (merge.row(transaction, each) for each in line.messages)
        rows = [row for row in found if row and row.entry.kind == "message"]
        if len(rows) < len(line.messages):
            return []
        paged.append((line, rows))
    passed_over = transfer.message_numbers(transaction, _last_number(paged))
    return paged if all(number in merge.in_step for number in passed_over) else []


def _last_number(paged: Sequence[tuple[PageLine, list[Row]]]) -> int:
    return max((row.number for _, rows in paged for row in rows), default=0)


def _put_tiers(
    merge: Merge,
    transaction: Transaction,
    paged: Sequence[tuple[PageLine, list[Row]]],
    topics: Sequence[SegmentLine],
) -> None:
    now = merge.scope.now()
    described = {line.number: line for line in topics}
    theirs = {*described, *(number for line, _ in paged for number in (line.number, line.chain))}
    ours = {number: state.next_number(transaction) for number in sorted(theirs)}
    members = defaultdict(list)
    for line, rows in {line.number: (line, rows) for line, rows in paged}.values():
        number, first = ours[line.number], rows[0].entry
        segment = None
        if line.segment is not None and line.segment in described:
            segment = ours[line.segment]
            members[line.segment].append(rows)
        place = (first.space, first.session, to_micros(line.at), ours[line.chain], segment)
        pages.put(transaction, PageRow(number, *place, int(line.promoted), line.summary))
        citations.add(transaction, [Citation(number, row.number) for row in rows])
        jobs.add(transaction, "review", [number] if line.awaits_llm else [], now)
    for number, own in members.items():
        topic = described[number]
        fields = topic.model_dump(include={"visits", "new_pages", "archived", "summary_by_llm"})
        row = SegmentRow(ours[number], own[0][0].entry.space, topic.last_used, **fields)
        row.summary, row.keywords = topic.summary, Counter(topic.keywords)
        vectors = [gist.vector for rows in own if (gist := gist_of(transaction, rows))]
        row.vector = np.sum(vectors, axis=0) if len(vectors) == len(own) else None
        segments.put(transaction, row)
        jobs.add(transaction, "promote", [row.number] if topic.awaits_llm else [], now)
    counters.add(transaction, "llm_calls_earned", sum(line.awaits_llm for line, _ in paged))
    behind = _last_number(paged) - counters.read(transaction, "paged_through")
    counters.add(transaction, "paged_through", max(behind, 0))


PART = Part(
    ("pages", "segments", "persona_notes"),
    (PageLine, SegmentLine, PersonaLine),
    _dump,
    _restore,
    lines_per_commit=None,
)
