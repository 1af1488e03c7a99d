"""What a search found that may be volunteered: no command, no pasted text, and no mere echo."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from memloft.entries.read import with_status
from memloft.errors import ModelError
from memloft.models.embedder import DEFAULT_MODEL
from memloft.retrieval.hits import Found
from memloft.retrieval.order import is_reply
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.feature import Salience
from memloft.salience.parts import reading_of
from memloft.salience.reader import Label, Reading
from memloft.search.query import Query
from memloft.search.ranking.ranker import Ranked
from memloft.search.terms import terms
from memloft.search.traits import INTENTS
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.text.dates import relative_dates
from memloft.types import Hit

_NO_READING = Reading(Label.PASSING, 0.0)
_SURE_OF_A_COMMAND, _SHARE_PASTED = 0.5, 0.6
_FEWEST_NEW_WORDS = 3
_SHARE_OF_A_SIBLING = 0.8
_WORD_CHARACTER = re.compile("[\u0e00-\u0eff\u30a0-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_STEM = 4


class Offer(NamedTuple):
    """One ranked entry, with the later statements that are never left out if it is shown.

    Attributes:
        statements: The readings of its statements.
        own: The reading of its message.
        before: For a reply, the reading of the message that it answers.
        new_words: For a reply, how many of its keywords that message lacks.
        best_withheld: The best score among what is not offered, such as a line of the brief.
    """

    ranked: Ranked
    hits: list[Hit]
    statements: list[Reading]
    own: Reading = _NO_READING
    before: Reading = _NO_READING
    answers_a_statement: bool = False
    new_words: int = 0
    best_withheld: float = 0.0


def is_aside(reading: Reading | None) -> bool:
    """Whether a message is a one-off command or mostly pasted."""
    bars = {Label.COMMAND: _SURE_OF_A_COMMAND, Label.FOREIGN: _SHARE_PASTED}
    return reading is not None and reading.sureness >= bars.get(reading.label, 2)


def warns(scope: Scope, offer: Offer) -> bool:
    """Whether it tells of what could harm the user. A note may not have been read yet."""
    found = offer.statements
    if found == [_NO_READING]:
        with suppress(ModelError):
            found = [reading_of(Salience.of(scope.services).reader, offer.hits[-1].entry.text)]
    return any(each.label is Label.SAFETY for each in found)


def offers(
    scope: Scope, query: Query, found: Sequence[Found], known: Collection[str]
) -> list[Offer]:
    """In the order of `found`. A message offers nothing if all its statements are `known`."""
    groups: dict[tuple[int, int], list[Found]] = {}
    for each in found:
        groups.setdefault(each.ranked[:2], []).append(each)
    made: dict[tuple[int, int], Offer | None] = dict.fromkeys(groups)
    for origin in {origin for origin, _ in groups}:
        own = {key: group for key, group in groups.items() if key[0] == origin}
        with scope.read(scope.readable_users[origin]) as transaction:
            maker = _Maker(
                scope, transaction, [e.row for group in own.values() for e in group], known
            )
            made |= {key: maker.offer(group) for key, group in own.items()}
    best = max((groups[key][0].ranked.score for key in made if not made[key]), default=0.0)
    return [
        offer._replace(best_withheld=best)
        for offer in made.values()
        if offer and _can_be_judged(query, offer)
    ]


class _Maker:
    def __init__(
        self, scope: Scope, transaction: Transaction, rows: Sequence[Row], known: Collection[str]
    ) -> None:
        self._scope, self._transaction, self._known = scope, transaction, known
        replies = [row for row in rows if row.entry.source == "assistant"]
        self._asked = entries.by_numbers(transaction, {row.previous or 0 for row in replies})
        numbers = {*(row.number for row in rows), *self._asked}
        self._drawn: dict[int, list[Row]] = {}
        for fact in entries.drawn_from(transaction, numbers):
            if not (fact.noise or fact.hidden):
                self._drawn.setdefault(fact.parent or 0, []).append(fact)
        facts = [fact.number for own in self._drawn.values() for fact in own]
        self._readings = readings.of(transaction, [*numbers, *facts])

    def offer(self, group: Sequence[Found]) -> Offer | None:
        main = next((each for each in group if "newer statement" not in each.hit.why), group[0])
        if not (own := list(self._volunteered(main))):
            return None
        # The other statements of its message were ranked with it, however little they match.
        group = [e for e in group if e.ranked.score >= _SHARE_OF_A_SIBLING * main.ranked.score]
        hits = [hit for e in group for hit in (own if e is main else self._volunteered(e))]
        row = main.row
        if row.entry.kind != "message":
            return Offer(main.ranked, hits, [self._reading(row.number)])
        facts = [self._reading(each.number) for each in self._drawn.get(row.number, ())]
        offer = Offer(main.ranked, hits, facts, self._reading(row.number))
        asked = self._asked.get(row.previous or 0)
        if not is_reply(main.hit):
            return offer
        said = set(terms(main.hit.excerpt))
        new = said.difference(terms(asked.entry.text) if asked else ())
        if len(new) < min(_FEWEST_NEW_WORDS, len(said) / 2):
            return None
        return offer._replace(
            before=self._reading(row.previous or 0),
            answers_a_statement=row.previous in self._drawn,
            new_words=len(new),
        )

    def _volunteered(self, found: Found) -> Iterator[Hit]:
        """Of a command or a pasted text, that is only the user's own statements in it."""
        hit, drawn = found.hit, self._drawn.get(found.row.number, [])
        unseen = [fact for fact in drawn if fact.entry.id not in self._known]
        if hit.entry.id in self._known or (drawn and not unseen):
            return
        if not is_aside(self._readings.get(found.row.number)):
            yield hit
            return
        for entry in with_status(self._scope, self._transaction, unseen):
            dates = relative_dates(entry.text, entry.at)
            span = (0, len(entry.text))
            yield replace(hit, entry=entry, current=not entry.replaced_by, span=span, dates=dates)

    def _reading(self, number: int) -> Reading:
        return self._readings.get(number) or _NO_READING


def _can_be_judged(query: Query, offer: Offer) -> bool:
    """To the English embedder all texts in another script look alike, so a word must be shared."""
    if query.embedder != DEFAULT_MODEL or not query.intents["other script"]:
        return True
    letters = [each for each in query.text if each.isalpha()]
    if 2 * len(INTENTS["other script"].findall(query.text)) < len(letters):
        return True
    asked, said = _stems(query.text), _stems(" ".join(hit.excerpt for hit in offer.hits))
    return not asked.isdisjoint(said) or set(terms(query.text)) <= set(
        terms(offer.hits[-1].excerpt)
    )


def _stems(text: str) -> set[str]:
    """Short words and single characters are mostly grammar, and endings vary."""
    return {
        term[:_STEM]
        for term in terms(text)
        if len(term) >= _STEM or len(_WORD_CHARACTER.findall(term)) == 2
    }
