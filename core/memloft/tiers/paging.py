"""Moves messages through the tiers: into pages, pages into segments, segments into the persona."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from memloft.runtime.scope import Scope
from memloft.search.analysis import passage_vectors
from memloft.storage import analyses, citations, counters, entries, jobs, state
from memloft.storage.citations import Citation
from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.tiers import chains, topics
from memloft.tiers.gist import Gist
from memloft.tiers.persona import agent_traits, trait_levels
from memloft.tiers.sql import pages, persona, segments
from memloft.tiers.sql.pages import PageRow
from memloft.tiers.sql.persona import PersonaNote
from memloft.tiers.sql.segments import SegmentRow
from memloft.types import Progress

_MESSAGES_PER_COMMIT = 200


def organise(scope: Scope, visited: Sequence[Sequence[str]], progress: Progress) -> int:
    """Brings the tiers up to date, and returns the number of new pages.

    Args:
        visited: The ids that each search since the last time returned.
    """
    with scope.read() as transaction:
        waiting = entries.numbers_to_page(transaction, counters.read(transaction, "paged_through"))
        visited_pages = [page for each in visited for page in _pages_of(transaction, each)]
        if not (waiting or visited_pages or segments.to_rebuild(transaction)):
            return 0
    new_pages = 0
    for start in range(0, len(waiting) or 1, _MESSAGES_PER_COMMIT):
        batch = waiting[start : start + _MESSAGES_PER_COMMIT]
        with scope.write() as transaction:
            tiers = _Tiers(scope, transaction)
            tiers.visit(visited if start == 0 else [])
            new_pages += tiers.take_in(batch)
            tiers.save()
        progress(start + len(batch), len(waiting))
    return new_pages


def put_back(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> None:
    """Pages those of these messages that were hidden when, or since, their turn came."""
    done = counters.read(transaction, "paged_through")
    rows = entries.by_numbers(transaction, [number for number in numbers if number <= done])
    if rows:
        tiers = _Tiers(scope, transaction)
        for _, row in sorted(rows.items()):
            if row.entry.kind == "message" and row.entry.source != "tool" and not row.noise:
                tiers.place(row)
        tiers.save()


def gist_of(transaction: Transaction, messages: Sequence[Row]) -> Gist | None:
    """None while a message still lacks its vectors."""
    stored = analyses.by_numbers(transaction, [row.number for row in messages])
    vectors = []
    for row in messages:
        if (passages := passage_vectors(stored[row.number])) is None:
            return None
        vectors.append(passages)
    return Gist.of([row.entry.text for row in messages], vectors) if messages else None


def _pages_of(transaction: Transaction, entry_ids: Sequence[str]) -> list[PageRow]:
    rows = entries.versions(transaction, entry_ids)
    return pages.holding(transaction, [row.parent or row.number for row in rows])


class _Tiers:
    """The tiers during one transaction."""

    def __init__(self, scope: Scope, transaction: Transaction) -> None:
        self._scope = scope
        self._settings = scope.settings.tiers
        self._transaction = transaction
        self._changed: dict[int, SegmentRow] = {}
        self._notes: list[PersonaNote] = []
        self._gists: dict[tuple[int, ...], Gist | None] = {}
        for segment in segments.to_rebuild(transaction):
            self._rebuild(segment)
        self._in_use: dict[str | None, list[SegmentRow]] = defaultdict(list)
        for segment in segments.in_use(transaction):
            self._in_use[segment.space].append(segment)

    def visit(self, searches: Sequence[Sequence[str]]) -> None:
        """Each search warms, once, the segments that its hits are in."""
        now = self._scope.now()
        by_number = {each.number: each for own in self._in_use.values() for each in own}
        for entry_ids in searches:
            numbers = {page.segment for page in _pages_of(self._transaction, entry_ids)}
            for segment in (by_number[number] for number in numbers if number in by_number):
                segment.visits += 1
                self._touch(segment, now)

    def take_in(self, numbers: Sequence[int]) -> int:
        transaction = self._transaction
        done = counters.read(transaction, "paged_through")
        rows = entries.by_numbers(transaction, [number for number in numbers if number > done])
        counters.add(transaction, "paged_through", max([done, *numbers]) - done)
        shown = [number for number in sorted(rows) if not rows[number].hidden]
        opened = [page for number in shown if (page := self.place(rows[number]))]
        queues = defaultdict(list)
        for page in pages.short_term(transaction):
            queues[page.space].append(page)
        for queue in queues.values():
            for page in queue[: -self._settings.short_term_pages]:
                self._move_to_segment(page)
        if self._scope.queues_llm_work:
            jobs.add(transaction, "review", [page.number for page in opened], self._scope.now())
            counters.add(transaction, "llm_calls_earned", len(opened))
        return len(opened)

    def save(self) -> None:
        for segment in self._changed.values():
            segments.put(self._transaction, segment)
        if self._notes:
            persona.add(self._transaction, self._notes, self._settings.queue_length)

    def place(self, message: Row) -> PageRow | None:
        """Puts a message on the page before it, or on a new page, which is returned."""
        transaction, entry = self._transaction, message.entry
        before = next(iter(pages.holding(transaction, [message.previous or 0])), None)
        exchange = self._messages(before) if before else []
        if before and chains.answers(entry, [row.entry for row in exchange]):
            citations.add(transaction, [Citation(before.number, message.number)])
            return None
        number = chain = state.next_number(transaction)
        if before and self._settings.chains:
            own, theirs = self._gist([message]), self._gist(exchange)
            cosine = float(own.vector @ theirs.vector) if own and theirs else 0.0
            chain = before.chain if chains.continues(entry, exchange[-1].entry, cosine) else number
        page = PageRow(number, entry.space, entry.session, to_micros(entry.at), chain)
        pages.put(transaction, page)
        citations.add(transaction, [Citation(number, message.number)])
        return page

    def _move_to_segment(self, page: PageRow) -> None:
        gist, at = self._gist(self._messages(page)), from_micros(page.at)
        if gist is None:
            return
        in_use = self._in_use[page.space]
        segment = topics.best_fit(gist, in_use, self._settings)
        if segment is None:
            segment = SegmentRow(state.next_number(self._transaction), page.space, at)
            in_use.append(segment)
        topics.absorb(segment, gist)
        segment.new_pages += 1
        pages.put(self._transaction, page._replace(segment=segment.number))
        self._touch(segment, at)
        while len(in_use) > self._settings.segments:
            heats = [topics.heat(each, at, self._settings) for each in in_use]
            coldest = in_use.pop(heats.index(min(heats)))
            coldest.archived = True
            self._changed[coldest.number] = coldest

    def _touch(self, segment: SegmentRow, now: datetime) -> None:
        segment.last_used = max(segment.last_used, now)
        self._changed[segment.number] = segment
        is_hot = topics.heat(segment, now, self._settings) > self._settings.promotion_heat
        if is_hot and segment.new_pages and self._settings.persona:
            self._promote(segment)

    def _promote(self, segment: SegmentRow) -> None:
        transaction, space = self._transaction, segment.space
        fresh = pages.not_promoted(transaction, segment.number, segment.new_pages)
        messages = [row for own in pages.messages(transaction, fresh).values() for row in own]
        drawn = entries.drawn_from(transaction, [row.number for row in messages])
        for fact in (row for row in drawn if not row.noise):
            self._notes.append(PersonaNote(fact.number, space, "knowledge"))
            levels = trait_levels(fact.entry, self._settings).items()
            self._notes += [PersonaNote(fact.number, space, "trait", *each) for each in levels]
        for reply in (row for row in messages if row.entry.source == "assistant"):
            self._notes += [
                PersonaNote(reply.number, space, "agent", t) for t in agent_traits(reply.entry.text)
            ]
        for page in fresh:
            pages.put(transaction, page._replace(promoted=1))
        segment.new_pages = 0
        if self._scope.queues_llm_work:
            jobs.add(transaction, "promote", [segment.number], self._scope.now())

    def _rebuild(self, segment: SegmentRow) -> None:
        """Makes a segment's vector, keywords and summary again from the pages that are left."""
        own = pages.in_segments(self._transaction, [segment.number])
        gists = [self._gist(self._messages(page)) for page in own]
        if not gists:
            segments.remove(self._transaction, segment.number)
        elif all(gists):
            segment.keywords.clear()
            for gist in filter(None, gists):
                topics.absorb(segment, gist)
            segments.put(self._transaction, segment)

    def _messages(self, page: PageRow) -> list[Row]:
        return pages.messages(self._transaction, [page])[page.number]

    def _gist(self, messages: Sequence[Row]) -> Gist | None:
        key = tuple(row.number for row in messages)
        if key not in self._gists:
            self._gists[key] = gist_of(self._transaction, messages)
        return self._gists[key]
