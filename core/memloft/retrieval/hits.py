"""Turns ranked rows into hits: one for a message and its facts, and the newer statement first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from memloft.replacement.sql import links
from memloft.replacement.timeline import Timeline
from memloft.salience.spoken import answer_in
from memloft.search.analysis import is_one_passage, passage_vectors, term_hashes
from memloft.search.catalog import Restriction
from memloft.search.excerpts import best_span
from memloft.search.query import Query
from memloft.search.ranking.ranker import Ranked
from memloft.storage import analyses, citations, entries
from memloft.storage.analyses import Analysis
from memloft.storage.entries import Row
from memloft.storage.filters import Selection
from memloft.storage.record import Transaction
from memloft.text.dates import relative_dates
from memloft.types import Hit

# How much less well, in cosine, a statement may match and still count as what was asked about.
_FACT_MARGIN = 0.05
_COEXISTING_MARGIN = 0.1
_SCORE_OF_THE_EARLIER = 0.95
_MOST_NEWER = 24


class Found(NamedTuple):
    """A hit, and its keys. A later hit that shares one of them is a repeat.

    Attributes:
        origin: The key of the message that it was drawn from, or else its own.
        successor: The origin of the statement that replaced it.
        ranked: What brought it: itself, or a statement that it outdates.
        row: The one that is shown.
    """

    hit: Hit
    keys: tuple[object, ...]
    origin: object
    successor: object
    ranked: Ranked
    row: Row


def _origin(row: Row) -> tuple[str, int]:
    return row.entry.user, row.parent or row.number


def _answers(fact: Row, message: Row) -> bool:
    """Whether it is a short answer, stored with its question."""
    answer = answer_in(fact.entry.text)
    return (
        bool(answer) and answer in message.entry.text and fact.entry.text not in message.entry.text
    )


class HitReader:
    """Reads the hits for some ranked rows of one record."""

    def __init__(
        self,
        transaction: Transaction,
        query: Query,
        restriction: Restriction,
        ranked: Sequence[Ranked],
    ) -> None:
        self._transaction = transaction
        self._query = query
        self._restriction = restriction
        self._rows = entries.by_numbers(transaction, [each.number for each in ranked])
        heads = {row.parent or row.number for row in self._rows.values()}
        self._rows |= entries.by_numbers(transaction, heads - self._rows.keys())
        # Only a fact that is linked, corrected or an answer can change how its message is shown.
        self._notable = entries.notable_facts(transaction, heads)
        self._rows |= {row.number: row for row in self._notable}
        self._analyses: dict[int, Analysis] = {}
        self._timeline = Timeline(transaction, restriction.view.now, restriction.as_of, self._rows)
        found = [self._rows[each.number] for each in ranked if each.number in self._rows]
        self._asked_about = {row.number: self._part_asked_about(row) for row in found}

    def hits(self, ranked: Ranked) -> Iterator[Found]:
        """The row's hit, after those of any later statements that must come before it."""
        if row := self._asked_about.get(ranked.number):
            yield from self._newer_first(row, ranked)

    def siblings(self, ranked: Ranked) -> Iterator[Found]:
        """If that hit is a fact without its message, the others that the message would show.

        They were ranked as one, so each gets a share of the score by how well it matches.
        """
        row = self._asked_about.get(ranked.number)
        if row is None or row.parent is None or self._shown(row) is not row:
            return
        as_of = self._restriction.as_of
        for fact in map(self._as_it_was, self._drawn_from(row.parent)):
            is_other = fact.entry.id != row.entry.id and (not as_of or fact.entry.at <= as_of)
            if is_other and self._is_visible(fact) and self._passes_filters(fact):
                share = min(max(self._match(fact), 0) / max(self._match(row), 1e-6), 1)
                why = {reason: round(part * share, 3) for reason, part in ranked.why.items()}
                own = ranked._replace(score=ranked.score * share, why=why)
                yield from self._newer_first(fact, own)

    def _part_asked_about(self, row: Row) -> Row:
        focus = self._focus(row)
        return focus if focus is row or self._passes_filters(focus) else row

    def _newer_first(self, row: Row, ranked: Ranked) -> Iterator[Found]:
        # In a message that is shown whole, a part that was not asked about may be outdated.
        parts = self._notable_in(row)
        replaced = [fact for fact in parts if self._timeline.successor(fact.number)]
        leading = [
            fact
            for fact in parts
            if self._timeline.perhaps(fact.number)
            or (fact in replaced and self._is_asked_for_itself(fact, row))
        ]
        seen = {row.number, *(fact.number for fact in parts)}
        before = [later for each in (*leading, row) for later in self._newer(each, seen)]
        after = [later for fact in replaced for later in self._newer(fact, seen)]
        shown = [
            each for each in (*before, row, *after) if each is row or self._passes_filters(each)
        ]
        for place, each in enumerate(shown):
            why = ranked.why if each is row else {**ranked.why, "newer statement": 0.0}
            yield self._found(each, ranked, ranked.score * _SCORE_OF_THE_EARLIER**place, why)

    def _is_asked_for_itself(self, fact: Row, message: Row) -> bool:
        """Whether it has a word of the query that the rest of its message lacks."""
        rest = message.entry.text.replace(fact.entry.text, " ")
        return not self._asked_words(fact.entry.text) <= self._asked_words(rest)

    def _as_it_was(self, row: Row) -> Row:
        """The version of a statement that held at the time asked about."""
        as_of = self._restriction.as_of
        if as_of is None or row.entry.at <= as_of:
            return row
        versions = entries.versions(self._transaction, [row.entry.id])
        then = next((each for each in reversed(versions) if each.entry.at <= as_of), row)
        return self._row(then.number)

    def _focus(self, row: Row) -> Row:
        """For a message with a notable fact, the fact that the query is about."""
        if not self._notable_in(row):
            return row
        facts = self._drawn_from(row.number)
        # By itself, a short answer says nothing.
        if len(facts) == 1 and _answers(facts[0], row):
            return facts[0]
        best = max(facts, key=self._match, default=row)
        if self._match(best) >= self._match(row) - _FACT_MARGIN:
            return best
        asked = self._asked_words(row.entry.text)
        for citation in citations.made_by(self._transaction, [fact.number for fact in facts]):
            if asked and citation.quote and asked <= self._asked_words(citation.quote):
                return self._rows[citation.derived]
        return row

    def _drawn_from(self, message: int) -> list[Row]:
        drawn = entries.drawn_from(self._transaction, [message])
        drawn = [row for row in drawn if not (row.noise or row.hidden)]
        return [self._rows.setdefault(row.number, row) for row in drawn]

    def _newer(self, row: Row, seen: set[int]) -> list[Row]:
        """The statements that are a more current answer than this one, newest first."""
        found: list[Row] = []
        for later in reversed(self._next_after(row)):
            if later.number not in seen and len(seen) < _MOST_NEWER:
                seen.add(later.number)
                found += [*self._newer(later, seen), later]
        return found

    def _next_after(self, row: Row) -> list[Row]:
        if outdating := self._timeline.outdating(row.number):
            return [self._as_it_was(self._row(number)) for number in outdating]
        if meanwhile := self._meanwhile(row):
            return [meanwhile]
        others = (self._row(link.later) for link in reversed(self._timeline.onward(row.number)))
        return list(islice((other for other in others if self._answers_as_well(other, row)), 1))

    def _meanwhile(self, row: Row) -> Row | None:
        """For a statement dated in the future, the one that holds until then."""
        restriction = self._restriction
        if restriction.as_of or row.entry.at <= restriction.view.now:
            return None
        for link in links.backward(self._transaction, [row.number]):
            earlier = self._row(link.earlier)
            holds = not self._timeline.successor(link.earlier) and self._is_visible(earlier)
            if link.relation == "replaces" and holds:
                return earlier
        return None

    def _answers_as_well(self, other: Row, row: Row) -> bool:
        """Whether the query asks about what two statements share, and not for the older's value."""
        old = self._asked_words(row.entry.text)
        if not old or not old <= (new := self._asked_words(other.entry.text)):
            return False
        says_all = len(new) == len(self._query.terms)
        return says_all or self._match(other) >= self._match(row) - _COEXISTING_MARGIN

    def _found(self, row: Row, ranked: Ranked, score: float, why: dict[str, float]) -> Found:
        shown = self._shown(row)
        successor = self._timeline.successor(row.number)
        entry = shown.entry
        numbers = [row.number, *(fact.number for fact in self._notable_in(row))]
        if link := next(filter(None, map(self._timeline.successor, numbers)), None):
            entry = replace(entry, replaced_by=self._row(link.later).entry.id)
        if link := next(filter(None, map(self._timeline.perhaps, numbers)), None):
            entry = replace(entry, perhaps_replaced_by=self._row(link.later).entry.id)
        start, end = 0, len(entry.text)
        if not is_one_passage(entry.text):
            start, end = best_span(self._query, entry.text, self._analysis(shown))
        elsewhere = row.entry.text not in entry.text[start:end] and row.entry.text in entry.text
        if shown is not row and elsewhere:
            start = entry.text.index(row.entry.text)
            end = start + len(row.entry.text)
        dates = relative_dates(entry.text[start:end], entry.at)
        keys = (
            (entry.user, shown.number),
            (shown.fingerprint, entry.speaker, entry.source == "tool"),
        )
        hit = Hit(entry, score, successor is None, why, (start, end), dates)
        later = successor and _origin(self._row(successor.later))
        return Found(hit, keys, _origin(row), later, ranked, shown)

    def _notable_in(self, message: Row) -> list[Row]:
        return [fact for fact in self._notable if fact.parent == message.number]

    def _shown(self, row: Row) -> Row:
        """A fact is shown as its message, unless something in that message no longer holds."""
        if row.parent is None:
            return row
        siblings = [row, *(fact for fact in self._notable if fact.parent == row.parent)]
        if any(
            fact.entry.version > 1 or self._timeline.is_outdated(fact.number) for fact in siblings
        ):
            return row
        message = self._row(row.parent)
        if message.hidden:
            return row
        # A rule for all projects is seen in spaces where its message is not.
        if _answers(row, message) or not self._restriction.view.sees(message.entry.space):
            return row
        as_of = self._restriction.as_of
        held_then = as_of is None or message.entry.at <= as_of
        return message if held_then and self._passes_filters(message) else row

    def _row(self, number: int) -> Row:
        if number not in self._rows:
            self._rows |= entries.by_numbers(self._transaction, [number])
        return self._rows[number]

    def _analysis(self, row: Row) -> Analysis:
        if row.number not in self._analyses:
            self._analyses |= analyses.by_numbers(self._transaction, [row.number])
        return self._analyses[row.number]

    def _is_visible(self, row: Row) -> bool:
        return entries.matches(self._transaction, row.number, self._restriction.view, Selection())

    def _passes_filters(self, row: Row) -> bool:
        view, selection = self._restriction.view, self._restriction.selection
        return not selection or entries.matches(self._transaction, row.number, view, selection)

    def _match(self, row: Row) -> float:
        """The cosine with the query or, lacking vectors, the share of its words."""
        query, vectors = self._query, passage_vectors(self._analysis(row))
        if query.vector is None or vectors is None:
            return len(self._asked_words(row.entry.text)) / (len(query.terms) or 1)
        return float((vectors @ query.vector).max())

    def _asked_words(self, text: str) -> set[int]:
        return set(self._query.terms.tolist()).intersection(term_hashes(text).tolist())
