"""The score of one question, from 0 to 1."""

from collections.abc import Collection, Iterable, Sequence

from memloft.types import Hit


def ranked_message_ids(hits: Iterable[Hit]) -> list[str]:
    """The distinct messages behind the hits, best first."""
    return list(dict.fromkeys(each for hit in hits for each in hit.entry.message_ids))


def recall_at(k: int, ranked: Sequence[str], evidence: Collection[str]) -> float:
    """The share of the evidence among the first `k` of the ranked messages."""
    wanted = set(evidence)
    return len(wanted.intersection(ranked[:k])) / len(wanted)


def first_hit_has(answer: str, hits: Sequence[Hit]) -> float:
    """1 if the first hit contains the answer, in any letter case."""
    return float(bool(hits) and answer.strip().casefold() in hits[0].entry.text.casefold())
