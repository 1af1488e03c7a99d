"""Fits the likelihood of a change, on lives that neither the reader nor the pair model has seen."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from fitting import labelled
from fitting.ranker.cases import FOLDS
from fitting.ranker.lived import probed_lives
from memloft import Loft, Message
from memloft.evaluation.life_data import Life
from memloft.replacement import judging, likelihood
from memloft.replacement.pair_model import PairModel
from memloft.replacement.sql import statements

# Changes in the reader's lives are told more plainly than people tell them.
_WEIGHT_OF_A_PLAIN_LIFE = 0.5
_DECAY = 0.3
_THRESHOLDS = (0.95, 0.9, 0.85, 0.8, 0.7, 0.5, 0.4, 0.3, 0.2, 0.1)


class History(NamedTuple):
    """Each message with its session and space, and which message outdates which."""

    messages: list[tuple[Message, str, str | None]]
    successors: dict[str, str]
    weight: float = 1.0


class Example(NamedTuple):
    signals: dict[str, float]
    is_change: bool
    weight: float
    fold: int


def history_of_probed(life: Life) -> History:
    return History(
        [(turn.to_message(), turn.session, turn.space) for turn in life.turns],
        {turn.id: turn.replaced_by for turn in life.turns if turn.replaced_by},
    )


def history_of_marked(life: labelled.Life) -> History:
    history = History([], {}, _WEIGHT_OF_A_PLAIN_LIFE)
    holding: dict[tuple[object, ...], list[str]] = {}
    for number, turn in enumerate(life.turns):
        at = datetime.fromisoformat(turn.day).replace(tzinfo=UTC) + timedelta(minutes=number)
        said = [Message("user", turn.text, id=str(number), name=turn.speaker, at=at)]
        if turn.before and not turn.speaker:
            said.insert(0, Message("assistant", turn.before, id=f"a{number}", at=at))
        history.messages.extend((message, turn.day, turn.space) for message in said)
        for span in turn.spans:
            topic = (turn.space, span.topic)
            for earlier in holding.pop(topic, []) if span.change else []:
                history.successors.setdefault(earlier, str(number))
            if span.label in labelled.LASTING:
                holding.setdefault(topic, []).append(str(number))
    return history


def examples_of(history: History, fold: int) -> Iterator[Example]:
    """Labels name whole messages, so of a changed one only the likeliest statement counts."""
    now = datetime(2030, 1, 1, tzinfo=UTC)
    with TemporaryDirectory() as folder, Loft(folder, clock=lambda: now) as loft:
        for message, session, space in history.messages:
            loft.memory("me", space=space).observe([message], session=session)
        scope = loft.memory("me").scope
        with scope.read() as transaction:
            waiting = statements.unjudged(transaction)
        alarms = likelihood.alarms(scope, PairModel(), judging.questions(scope, waiting)[1])
    counted = set()
    for alarm in sorted(alarms, key=lambda each: each.odds.keeps):
        earlier, later = alarm.question.pair.earlier.entry, alarm.question.pair.later.entry
        name, successor = earlier.message_ids[0], history.successors.get(earlier.message_ids[0])
        is_change = successor == later.message_ids[0]
        # Once outdated, a statement is seldom compared again.
        is_over = successor and not is_change and _was_said(history, successor) < later.at
        if alarm.signals and not is_over and not (is_change and name in counted):
            counted.update([name] if is_change else [])
            yield Example(alarm.signals, is_change, history.weight, fold)


def _was_said(history: History, name: str) -> datetime:
    return next(message.at for message, _, _ in history.messages if message.id == name)


def fit(examples: Sequence[Example]) -> NDArray[np.float64]:
    table = np.array([[*each.signals.values()] for each in examples])
    truth, weights = np.array([each[1:3] for each in examples], float).T

    def loss(own: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = table @ own
        value = weights @ (np.logaddexp(0, odds) - truth * odds) + _DECAY * own @ own
        return value, (weights * (expit(odds) - truth)) @ table + 2 * _DECAY * own

    return minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x


def report(examples: Sequence[Example]) -> None:
    """Each of the lives that have probes is scored by weights fitted without its fold."""
    fitted = [fit([each for each in examples if each.fold != fold]) for fold in range(FOLDS)]
    scored = [each for each in examples if each.weight == 1]
    chances = expit([fitted[each.fold] @ [*each.signals.values()] for each in scored])
    truth = np.array([each.is_change for each in scored])
    print("likelihood  changes  false alarms")
    for threshold in _THRESHOLDS:
        above = truth[chances >= threshold]
        print(f"{threshold:10}{above.sum():9}{(~above).sum():14}")


def main() -> None:
    marked = [life for life in labelled.read_lives() if life.held_out]
    histories = [*map(history_of_probed, probed_lives()), *map(history_of_marked, marked)]
    examples = [e for n, each in enumerate(histories) for e in examples_of(each, n % FOLDS)]
    report(examples)
    weights = dict(zip(examples[0].signals, fit(examples).round(3).tolist(), strict=True))
    likelihood.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
