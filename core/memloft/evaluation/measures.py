"""The score of one question, from 0 to 1."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from memloft.types import Hit


def ranked_message_ids(hits: Iterable[Hit]) -> list[str]:
    """The distinct messages behind the hits, best first."""
    return list(dict.fromkeys(each for hit in hits for each in hit.entry.message_ids))


def ranked_sessions(hits: Iterable[Hit]) -> list[str]:
    return list(dict.fromkeys(hit.entry.session for hit in hits if hit.entry.session))


def recall_at(k: int, ranked: Sequence[str], evidence: Collection[str]) -> float:
    """The share of the evidence among the first `k` of the ranked messages."""
    wanted = set(evidence)
    return len(wanted.intersection(ranked[:k])) / len(wanted)


def first_hit_has(answer: str, hits: Sequence[Hit]) -> float:
    """1 if the first hit contains the answer, in any letter case."""
    return float(bool(hits) and answer.strip().casefold() in hits[0].entry.text.casefold())


def f1(prediction: str, reference: str) -> float:
    """As MemoryOS scores it: over the sets of lower-cased words."""
    predicted, wanted = set(_words(prediction)), set(_words(reference))
    overlap = len(predicted & wanted)
    return 2 * overlap / (len(predicted) + len(wanted)) if overlap else 0.0


def bleu_1(prediction: str, reference: str) -> float:
    """Clipped unigram precision, times the penalty for a prediction that is too short."""
    predicted, wanted = _words(prediction), _words(reference)
    if not predicted:
        return 0.0
    precision = (Counter(predicted) & Counter(wanted)).total() / len(predicted)
    return precision * min(1.0, math.exp(1 - len(wanted) / len(predicted)))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
