"""Which pairs are worth the pair model's time."""

from memloft.timeline.mood import asserts
from memloft.timeline.statement import Statement

_LEAST_COSINE = 0.45


def worth_judging(earlier: Statement, later: Statement, cosine: float) -> bool:
    """Ask this of pairs that `settle` calls `UNSURE` or `RIVALS`. `cosine` is the embedder's."""
    return cosine >= _LEAST_COSINE and asserts(earlier.text) and asserts(later.text)
