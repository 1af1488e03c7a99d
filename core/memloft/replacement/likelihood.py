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
# The weights are fitted on chats. Between notes, the model's own log-odds are too high by this.
_EXCESS_BETWEEN_NOTES = 1.0
_UNREAD = Reading(Label.FACT, 0.8)


class Question(NamedTuple):
    """A pair for the model, with its cosine if that is why it is one."""

    pair: Pair
    cosine: float | None


class Alarm(NamedTuple):
    """A pair that the model thinks might be a change.

    Attributes:
        label: The earlier statement's.
        signals: None between two notes, which have no context.
    """

    pair: Pair
    odds: Odds
    label: Label
    signals: dict[str, float] | None

    @property
    def outdated(self) -> float:
        """How likely it is that the earlier statement is, wholly or in part."""
        if self.signals is None:
            log_odds = _log_odds(self.odds) - _EXCESS_BETWEEN_NOTES
        else:
            log_odds = sum(weight * self.signals[name] for name, weight in _weights().items())
        return 1 / (1 + math.exp(-log_odds))

    @property
    def replaced(self) -> float:
        return self.outdated * self.odds.replaces / (self.odds.replaces + self.odds.partly)


def alarms(scope: Scope, model: PairModel, questions: Sequence[Question]) -> list[Alarm]:
    """Of one message's statements, only the likeliest is taken to change an earlier one."""
    texts = [as_compared(*each.pair.statements) for each in questions]
    every = list(zip(questions, model.odds(texts), strict=True))
    likeliest = {
        (pair.earlier.number, pair.later.parent or pair.later.number): (pair, cosine, odds)
        for (pair, cosine), odds in sorted(every, key=lambda each: -each[1].keeps)
        if 1 - odds.keeps >= _LEAST_ALARM
    }.values()
    with scope.read() as transaction:
        read = readings.of(transaction, [n for pair, _, _ in likeliest for n in pair.numbers])
        messages = entries.by_numbers(transaction, [e.later.parent or 0 for e, _, _ in likeliest])
    wider = {
        pair.numbers: in_its_message(*pair.statements, message.entry.text)
        for pair, _, _ in likeliest
        if (message := messages.get(pair.later.parent or 0))
    }
    wider = {numbers: each for numbers, each in wider.items() if each not in texts}
    in_context = dict(zip(wider, model.odds(list(wider.values())), strict=True))
    found = []
    for pair, cosine, odds in likeliest:
        earlier, later = (read.get(number) or _UNREAD for number in pair.numbers)
        signals = {
            "constant": 1.0,
            "odds": _log_odds(odds),
            "odds in context": _log_odds(in_context.get(pair.numbers, odds)),
            "other alarms": _other_alarms(pair, every),
            "cosine": cosine or 0.0,
            "only said next": float(cosine is None),
            "sureness of the earlier": earlier.sureness,
            "sureness of the later": later.sureness,
            "same label": float(earlier.label is later.label),
            "later is an event": float(later.label is Label.EVENT),
        }
        are_notes = pair.earlier.parent is pair.later.parent is None
        found.append(Alarm(pair, odds, earlier.label, None if are_notes else signals))
    return found


def _other_alarms(pair: Pair, every: Sequence[tuple[Question, Odds]]) -> float:
    """A statement that seems to change unrelated things only sounds like a change."""
    words = set(terms(pair.earlier.entry.text))
    doubts = (
        1 - odds.keeps
        for (other, _), odds in every
        if other.later.number == pair.later.number and other.numbers != pair.numbers
        if words.isdisjoint(terms(other.earlier.entry.text))
    )
    return min(sum(doubts), _MOST_OTHER_ALARMS)


def _log_odds(odds: Odds) -> float:
    return math.log((1.002 - odds.keeps) / (odds.keeps + 0.002))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
