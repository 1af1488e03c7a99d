"""The demonstrator: it knows the labels, and keeps just what will last."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from memloft.messages import Message
from memloft.models.llm import Reply
from memloft.salience.roles import ExchangeReview, ProposedMemory, Review
from memloft.training.episodes import Remark
from memloft.training.salimory.session import Session

# No reward reads a summary. If the model had to guess it, those guesses would drown RL's signal.
_OPENING_WORDS = 5


class Script:
    """An `LLM` for one session."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        if schema is None:
            return Reply(" ".join(self._session.episode.evidence))
        reviews = [self._review(*each) for each in enumerate(self._session.batch, 1)]
        review = Review(exchanges=reviews).model_dump()
        return Reply(json.dumps(review, ensure_ascii=False, separators=(",", ":")))

    def _review(self, number: int, remark: Remark) -> ExchangeReview:
        session, episode = self._session, self._session.episode
        retracted = [each.statement for each in episode.remarks if each.label == "retraction"]
        kept = remark.label != "noise" and remark.statement not in retracted
        replaces = [
            place
            for place, entry in enumerate(session.stored, 1)
            if remark.label == "correction" and entry.text in episode.mistakes
        ]
        note = ProposedMemory(
            text=remark.statement.line,
            kind="preference" if episode.about_preference else "fact",
            replaces=replaces,
        )
        return ExchangeReview(
            exchange=number,
            summary=" ".join(remark.text.split()[:_OPENING_WORDS]),
            continues=remark.label in ("correction", "retraction"),
            memories=[note] if kept else [],
            salience=float(kept),
        )
