"""The fitted judgement of whether a hit is worth a line in a prompt that did not ask for it."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from memloft.models.onnx import sigmoid
from memloft.retrieval.offers import Offer
from memloft.salience.reader import Label
from memloft.search.query import Query
from memloft.search.ranking.model import Floats, Network

WEIGHTS = Path(__file__).with_name("worth.json")

# Those of the ranker's signals that it reads. The memory's size is not among them, so that a
# larger memory is no reason to say more.
_OF_THE_RANKER = (
    *("meaning", "meaning: share of best", "meaning: statement", "meaning: beyond the user's"),
    *("association", "association: share of best", "association: statement"),
    *("keywords", "keywords: coverage", "keywords: rarest", "keywords: beyond the user's"),
    *("context: meaning before", "context: meaning after", "context: keywords before"),
    *("context: keywords after", "session: meaning", "topic: of the leaders", "date"),
    *("exact", "exact: before", "speaker: subject", "speaker: another"),
    *("source: reply", "source: tool", "source: note", "source: reply asked for"),
    *("wording: length", "wording: asks", "wording: numbers", "wording: first person"),
    *("best meaning", "best coverage", "best association of a statement", "best exact"),
    *("query: question", "query: advice", "query: oneself", "query: overview", "query: terms"),
    *("query: when", "query: amount", "query: names a speaker", "query: known terms"),
)
_LABELS = (Label.EVENT, Label.IDENTITY, Label.SAFETY, Label.FACT, Label.TASTE, Label.RULE)


def chances(query: Query, offers: Sequence[Offer]) -> Floats:
    """From 0 to 1. They lean towards a line that is needed, as missing one costs more."""
    if not offers:
        return np.zeros(0, np.float32)
    names, network = _load("keywords" if query.vector is None else "hybrid")
    table = np.array([[row[name] for name in names] for row in features(offers)], np.float32)
    with np.errstate(invalid="ignore"):
        return sigmoid(network.merits(table))


def features(offers: Sequence[Offer]) -> list[dict[str, float]]:
    """`offers` are in the ranker's order."""
    scores = np.clip([offer.ranked.score for offer in offers], 0.001, 0.999)
    odds = (np.log(scores / (1 - scores)) / 4).tolist()
    return [
        {
            "constant": 1.0,
            "score": own,
            "score: of the best": max(odds),
            "score: lag": max(odds) - own,
            "score: place": (1 + sum(other > own for other in odds)) ** -0.5,
            "score: behind one withheld": max(offer.best_withheld - offer.ranked.score, 0.0),
            **_of_the_ranker(offer),
            **_of_the_reader(offer),
        }
        for offer, own in zip(offers, odds, strict=True)
    ]


def _of_the_ranker(offer: Offer) -> dict[str, float]:
    if offer.ranked.measured is None:
        return dict.fromkeys(_OF_THE_RANKER, 0.0)
    signals, place = offer.ranked.measured
    return {
        name: float(
            signals.columns[name][place] if name in signals.columns else signals.overall[name]
        )
        for name in _OF_THE_RANKER
    }


def _of_the_reader(offer: Offer) -> dict[str, float]:
    labels, own, before = {each.label for each in offer.statements}, offer.own, offer.before
    return {
        **{f"holds: {label}": label in labels for label in _LABELS},
        "holds: nothing": not offer.statements,
        "sureness": max((each.sureness for each in offer.statements), default=0.0),
        "replaced": not all(hit.current for hit in offer.hits),
        "later ones": min(len(offer.hits) - 1, 3),
        "foreign": own.sureness * (own.label is Label.FOREIGN),
        "command": own.sureness * (own.label is Label.COMMAND),
        "reply: to foreign": before.sureness * (before.label is Label.FOREIGN),
        "reply: to a command": before.sureness * (before.label is Label.COMMAND),
        "reply: to a statement": offer.answers_a_statement,
        "reply: new words": min(offer.new_words, 40) / 20,
    }


@cache
def _load(name: str) -> tuple[list[str], Network]:
    stored = json.loads(WEIGHTS.read_bytes())[name]
    return list(stored["signals"]), Network.of(stored)
