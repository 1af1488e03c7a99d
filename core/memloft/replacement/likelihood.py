"""How likely a change is: the pair model's odds, weighed with what else is known of the pair."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from memloft.replacement.pair_model import Odds, PairModel
from memloft.replacement.pairs import Pair
from memloft.replacement.wording import as_compared, in_its_message
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.reader import Label, Reading
from memloft.search.terms import terms
from memloft.storage import entries

WEIGHTS = Path(__file__).with_name("likelihood.json")

# Below this, hardly one pair in a hundred is a change, and a second look would only cost time.
_LEAST_ALARM = 0.05
_MOST_OTHER_ALARMS = 2.0
# Where the weights do not apply, the model's own log-odds are lowered by this.
_OVERCONFIDENCE = 1.0
_FEW_KEYWORDS = 3
_UNREAD = Reading(Label.FACT, 0.8)


class Question(NamedTuple):
    """A pair for the model.

    Attributes:
        cosine: None unless that is why it is a pair.
        is_next: No statement was made between the two.
    """

    pair: Pair
    cosine: float | None
    is_next: bool


class Alarm(NamedTuple):
    """A pair that the model thinks might be a change.

    Attributes:
        label: The earlier statement's.
        signals: None between two notes, which have no context.
    """

    question: Question
    odds: Odds
    label: Label
    signals: dict[str, float] | None

    @property
    def outdated(self) -> float:
        """How likely it is that the earlier statement is, wholly or in part."""
        if self.signals and _may_be_a_correction(self.question):
            return max(self._weighed, 1 - self.odds.keeps)
        return self._weighed

    @property
    def replaced(self) -> float:
        """The weights cannot tell a whole change from a part, as a new employer is of a job."""
        _, partly, replaces = self.odds
        if self.signals is None:
            return _unweighed(replaces)
        weighed = self._weighed * replaces / (replaces + partly)
        says_much = len(terms(self.question.pair.earlier.entry.text)) > _FEW_KEYWORDS
        is_costly = says_much and self.label in (Label.IDENTITY, Label.SAFETY)
        return min(weighed, _unweighed(replaces)) if is_costly else weighed

    @property
    def _weighed(self) -> float:
        if self.signals is None:
            return _unweighed(1 - self.odds.keeps)
        return _chance(sum(weight * self.signals[name] for name, weight in _weights().items()))


def alarms(scope: Scope, model: PairModel, questions: Sequence[Question]) -> list[Alarm]:
    """Of one message's statements, only the likeliest is taken to change an earlier one."""
    texts = [as_compared(*each.pair.statements) for each in questions]
    every = list(zip(questions, model.odds(texts), strict=True))
    likeliest = {
        (e.pair.earlier.number, e.pair.later.parent or e.pair.later.number): (e, odds)
        for e, odds in sorted(every, key=lambda each: -each[1].keeps)
        if 1 - odds.keeps >= _LEAST_ALARM
    }.values()
    pairs = [question.pair for question, _ in likeliest]
    with scope.read() as transaction:
        read = readings.of(transaction, [number for pair in pairs for number in pair.numbers])
        messages = entries.by_numbers(transaction, [pair.later.parent or 0 for pair in pairs])
    wider = {
        pair.numbers: in_its_message(*pair.statements, message.entry.text)
        for pair in pairs
        if (message := messages.get(pair.later.parent or 0))
    }
    wider = {numbers: each for numbers, each in wider.items() if each not in texts}
    in_context = dict(zip(wider, model.odds(list(wider.values())), strict=True))
    found = []
    for question, odds in likeliest:
        pair, cosine, _ = question
        earlier, later = (read.get(number) or _UNREAD for number in pair.numbers)
        signals = {
            "constant": 1.0,
            "odds": _log_odds(1 - odds.keeps),
            "odds in context": _log_odds(1 - in_context.get(pair.numbers, odds).keeps),
            "other alarms": _other_alarms(pair, every),
            "cosine": cosine or 0.0,
            "only said next": float(cosine is None),
            "sureness of the earlier": earlier.sureness,
            "sureness of the later": later.sureness,
            "same label": float(earlier.label is later.label),
            "later is an event": float(later.label is Label.EVENT),
        }
        are_notes = pair.earlier.parent is pair.later.parent is None
        found.append(Alarm(question, odds, earlier.label, None if are_notes else signals))
    return found


def _may_be_a_correction(question: Question) -> bool:
    """One such as "actually make it 75" is too rare in the lives to have been weighed."""
    earlier, later = question.pair.earlier.entry, question.pair.later.entry
    have_figures = all(any(map(str.isdigit, each.text)) for each in (earlier, later))
    is_terse = question.is_next and len(terms(later.text)) <= _FEW_KEYWORDS
    return is_terse and (have_figures or earlier.session == later.session)


def _other_alarms(pair: Pair, every: Sequence[tuple[Question, Odds]]) -> float:
    """A statement that seems to change unrelated things only sounds like a change."""
    doubts = (
        1 - odds.keeps
        for (other, _, _), odds in every
        if other.later.number == pair.later.number and other.numbers != pair.numbers
        if not _say_the_same(pair.earlier.entry.text, other.earlier.entry.text)
    )
    return min(sum(doubts), _MOST_OTHER_ALARMS)


def _say_the_same(one: str, other: str) -> bool:
    """A fact that was told several times is changed in each telling."""
    fewer, more = sorted((set(terms(one)), set(terms(other))), key=len)
    return 2 * len(fewer & more) >= len(fewer)


def _unweighed(chance: float) -> float:
    return _chance(_log_odds(chance) - _OVERCONFIDENCE)


def _log_odds(chance: float) -> float:
    return math.log((chance + 0.002) / (1.002 - chance))


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
