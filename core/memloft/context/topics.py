"""How much texts are about a topic that someone described in a few words."""

import math
import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from memloft.models.embedder import Vectors
from memloft.search.terms import terms

Embed: TypeAlias = Callable[[Sequence[str]], Vectors | None]
"""Gives unit vectors, or None while the embedder is out of reach."""

# "Anything about X" is about X. These words would match the wrong texts and blur the vector.
_LEAD_IN = re.compile(
    r"\b(?:(?:all|any|the|our|old|earlier|irrelevant|off-topic)\s+)*"
    r"(?:(?:any|every)thing|(?:small )?talk|(?:chit-?)?chat(?:ter)?|stuff|information|content|"
    r"(?:message|discussion|conversation|detail|part|question|topic|thing)s?)\s+"
    r"(?:about|on|of|regarding|concerning|related to|to do with)\s+(?=\S)",
    re.IGNORECASE,
)
_LIST_BREAK = re.compile(r"[,;，、]|\s(?:and|or)\s", re.IGNORECASE)
_PASSAGE_CHARACTERS = 500
_MOST_PASSAGES = 6
# Added to the cosine by a text that has all of the topic's keywords.
_KEYWORD_WEIGHT = 0.2
# With no vectors, half of the keywords reach the default `topic_match`.
_KEYWORD_WEIGHT_ALONE = 0.5


class Topics:
    """Scores a fixed list of texts against topics. The texts are embedded once."""

    def __init__(self, texts: Sequence[str], embed: Embed) -> None:
        self._embed = embed
        self._passages = [_passages(text) for text in texts]
        self._words = [set(terms(text)) for text in texts]
        everything = [passage for each in self._passages for passage in each]
        self._vectors = embed(everything) if everything else None

    def scores(self, topic: str) -> list[float]:
        """One score per text. A topic that lists several things matches by any of them."""
        topic = _LEAD_IN.sub("", topic)
        listed = (part.strip() for part in _LIST_BREAK.split(topic))
        parts = list(dict.fromkeys([topic, *filter(terms, listed)]))
        keywords = [set(terms(part)) for part in parts]
        shares = [
            max(len(wanted & words) / max(len(wanted), 1) for wanted in keywords)
            for words in self._words
        ]
        # A sentence is near to messages that the bare noun misses, and the other way round.
        wordings = [*parts, *(f"A question about {part}." for part in parts)]
        if self._vectors is None or (asked := self._embed(wordings)) is None:
            return [_KEYWORD_WEIGHT_ALONE * share for share in shares]
        ends = np.cumsum([len(each) for each in self._passages])
        cosines = np.split((self._vectors @ asked.T).max(axis=1), ends[:-1])
        return [
            float(each.max(initial=0)) + _KEYWORD_WEIGHT * share
            for each, share in zip(cosines, shares, strict=True)
        ]


def _passages(text: str) -> list[str]:
    """A short text whole, and samples from all over a long one."""
    stride = max(_PASSAGE_CHARACTERS, math.ceil(len(text) / _MOST_PASSAGES))
    return [text[start : start + _PASSAGE_CHARACTERS] for start in range(0, len(text), stride)]
