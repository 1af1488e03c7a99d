"""Knows a request to forget by its frame: the sentence without what it is about.

`fitting/requests` trains the model, and with it the words that frames are made of.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from memloft.models.embedder import Vectors
from memloft.search.terms import terms

WEIGHTS = Path(__file__).with_name("requests.npz")
TOPIC = "X"
_WORD = re.compile(r"\S+")
_ENDS_CLAUSE = tuple(",;:.!?—–-")
_INTRODUCES = frozenset({"about", "that", "regarding"})
# Stop words that say whose the topic is.
_OWNERS = re.compile(r"(?i)(?:i|we|he|she|they)(?:['’]?(?:m|ve|re|s))?|my|our|his|her|their|me")


class Parts(NamedTuple):
    """Such as "Please forget that X", and "I take Zorblaxin"."""

    frame: str
    topic: str


class _Model(NamedTuple):
    meaning: Vectors
    wording: dict[str, float]
    keywords: frozenset[str]
    usual_words: str


def parts(sentence: str, names_it: Callable[[str], bool]) -> Parts | None:
    """The topic holds the words that name it, and all in their clause that no frame has."""
    words = _WORD.findall(sentence)
    if not (named := [place for place, word in enumerate(words) if names_it(word)]):
        return None
    first, last = named[0], named[-1]
    for place in range(first - 1, -1, -1):
        if words[place].endswith(_ENDS_CLAUSE) or words[place].lower() in _INTRODUCES:
            break
        is_owner = _OWNERS.fullmatch(words[place]) and not terms(" ".join(words[place + 1 : first]))
        first = place if is_owner or not is_all_frame(words[place]) else first
    for place in range(last + 1, len(words)):
        if words[place - 1].endswith(_ENDS_CLAUSE):
            break
        last = last if is_all_frame(words[place]) else place
    stretch = " ".join(words[first : last + 1])
    topic = stretch.rstrip("".join(_ENDS_CLAUSE))
    frame = [*words[:first], TOPIC + stretch[len(topic) :], *words[last + 1 :]]
    return Parts(plain(" ".join(frame)), topic)


def plain(frame: str) -> str:
    """Without what says nothing, and would move its vector."""
    return re.sub(rf"\b(?:the|my|our|an?) (?={TOPIC}\b)|[.!\s]+$", "", frame).lower()


def is_all_frame(text: str) -> bool:
    return _model().keywords.issuperset(terms(text))


def is_request(frame: str, vector: Vectors) -> bool:
    model = _model()
    return float(vector @ model.meaning) + sum(model.wording.get(f, 0) for f in features(frame)) > 0


def features(frame: str) -> set[str]:
    """Words and pairs of them, which tell "don't forget" from "don't remember"."""
    words = ["<", *re.findall(r"\w+", re.sub("['’]", "", frame)), ">"]
    return {*words, *map(" ".join, pairwise(words))}


def usual_words() -> str:
    """Those of the most requests, by which to look for one."""
    return _model().usual_words


@cache
def _model() -> _Model:
    with np.load(WEIGHTS) as stored:
        wording = dict(zip(stored["features"].tolist(), stored["wording"].tolist(), strict=True))
        keywords = frozenset(stored["keywords"].tolist())
        return _Model(stored["meaning"], wording, keywords, str(stored["usual_words"]))
