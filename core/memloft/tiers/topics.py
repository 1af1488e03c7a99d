"""Mid-term memory: how pages gather into segments, and how hot a segment is."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.settings.groups import TierSettings
from memloft.tiers.gist import KEYWORDS, Gist, leading_sentence
from memloft.tiers.sql.segments import SegmentRow

_KEYWORDS_COUNTED = 40


def heat(segment: SegmentRow, now: datetime, settings: TierSettings) -> float:
    # `now` is conversation time, so an imported history cools as it did when it happened.
    idle = max((now - segment.last_used).total_seconds(), 0)
    return segment.visits + segment.new_pages + math.exp(-idle / settings.recency_seconds)


def keywords(segment: SegmentRow) -> list[str]:
    # The counts are kept in order, commonest first.
    return list(segment.keywords)[:KEYWORDS]


def fits(
    vector: Vectors, words: Iterable[str], segments: Sequence[SegmentRow]
) -> NDArray[np.float64]:
    """MemoryOS's F for each segment: cosine plus the Jaccard overlap of keywords."""
    if not segments:
        return np.zeros(0)
    own = set(words)
    sums = np.array([np.zeros_like(vector) if s.vector is None else s.vector for s in segments])
    cosines = sums @ vector / np.maximum(np.linalg.norm(sums, axis=1), 1e-12)
    theirs = map(keywords, segments)
    overlaps = [len(own.intersection(each)) / (len(own.union(each)) or 1) for each in theirs]
    return np.asarray(cosines + overlaps)


def best_fit(
    gist: Gist, segments: Sequence[SegmentRow], settings: TierSettings
) -> SegmentRow | None:
    scores = fits(gist.vector, gist.keywords, segments)
    qualifies = len(scores) and scores.max() > settings.join_threshold
    return segments[int(scores.argmax())] if qualifies else None


def absorb(segment: SegmentRow, gist: Gist) -> None:
    """Refreshes a segment's vector, keywords and summary with one more page."""
    segment.vector = gist.vector if segment.vector is None else segment.vector + gist.vector
    describe(segment, gist.keywords, gist.sentences)


def describe(segment: SegmentRow, words: Iterable[str], sentences: Iterable[str]) -> None:
    counts = segment.keywords + Counter(words)
    segment.keywords = Counter(dict(counts.most_common(_KEYWORDS_COUNTED)))
    if not segment.summary_by_llm:
        candidates = filter(None, [segment.summary, *sentences])
        segment.summary = leading_sentence(candidates, keywords(segment))
