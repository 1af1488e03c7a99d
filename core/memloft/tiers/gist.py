"""What a page is about."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from memloft.models.embedder import Vectors
from memloft.search.terms import terms
from memloft.text.sentences import split_sentences

KEYWORDS = 8

_CHARACTERS_READ = 1_500
_LONGEST_SUMMARY = 200
_WORD = re.compile(r"[^\W\d_]{3,}")
_FILLER = frozenset(
    terms(
        """all also always amazing anything awesome been can cool day definitely don even feel get
        give glad going good got great help here hey hope keep know let like look lot love made make
        more most much need new nice not now one other out over really see share something sound
        still sure take tell thank thing think time try use want way well wow yeah yes"""
    )
)


@dataclass(frozen=True)
class Gist:
    """A unit vector, the commonest words, and the sentences that could stand for the page."""

    vector: Vectors
    keywords: tuple[str, ...]
    sentences: tuple[str, ...]

    @classmethod
    def of(cls, texts: Sequence[str], vectors: Sequence[Vectors]) -> "Gist":
        """`vectors` holds each text's passages. A long reply counts no more than its question."""
        total = np.sum([unit(passages.mean(axis=0)) for passages in vectors], axis=0)
        return cls(unit(total), *wording_of(texts))


def wording_of(texts: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A gist's keywords and sentences."""
    starts = [text[:_CHARACTERS_READ] for text in texts]
    return keywords_of(starts), tuple(split_sentences(starts[0]))


def unit(vector: Vectors) -> Vectors:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-12), np.float32)


def keywords_of(texts: Iterable[str]) -> tuple[str, ...]:
    words = (word for text in texts for word in _WORD.findall(text.lower()))
    counts = Counter(word for word in words if not _FILLER.issuperset(terms(word)))
    return tuple(word for word, _ in counts.most_common(KEYWORDS))


def leading_sentence(sentences: Iterable[str], keywords: Iterable[str]) -> str:
    """The summary with no LLM: the sentence that has most of the keywords."""
    wanted = set(keywords)
    best = max(
        sentences, key=lambda s: len(wanted.intersection(_WORD.findall(s.lower()))), default=""
    )
    return best if len(best) <= _LONGEST_SUMMARY else best[: _LONGEST_SUMMARY - 1] + "…"
