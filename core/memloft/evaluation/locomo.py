"""LoCoMo's own format (Maharana et al. 2024), turned into a `Conversation`."""

import re
from datetime import UTC, datetime
from typing import Any

from pydantic import Field, TypeAdapter

from memloft.evaluation.data import Conversation, Question, Record, Turn

# These questions have a false premise, so finding their "evidence" is no success.
_ADVERSARIAL = "5"
# Covers the published slips too: "D8:6; D9:17", "D9:1 D4:4", "D:11:26" and "D30:05".
_TURN_ID = re.compile(r"D:?0*(\d+):0*(\d+)", re.IGNORECASE)
_SESSION = re.compile(r"session_(\d+)")


class _Turn(Record):
    dia_id: str
    speaker: str
    text: str
    blip_caption: str = ""


class _Question(Record):
    question: str
    category: str
    answer: str = ""
    evidence: list[str] = Field(default_factory=list)


class Sample(Record):
    sample_id: str = ""
    conversation: dict[str, Any]
    qa: list[_Question]

    def to_conversation(self) -> Conversation:
        turns = self._turns()
        ids = {turn.id for turn in turns}
        questions = [
            Question(
                text=each.question,
                answer=each.answer,
                kind=each.category,
                evidence=[] if each.category == _ADVERSARIAL else _evidence(each.evidence, ids),
            )
            for each in self.qa
        ]
        return Conversation(id=self.sample_id, turns=turns, questions=questions)

    def _turns(self) -> list[Turn]:
        numbered = sorted(
            (int(match[1]), key) for key in self.conversation if (match := _SESSION.fullmatch(key))
        )
        sessions = TypeAdapter(dict[str, list[_Turn]]).validate_python(
            {key: self.conversation[key] for _, key in numbered}
        )
        return [
            Turn(
                id=turn.dia_id,
                text=turn.text + (f" [shares {turn.blip_caption}]" if turn.blip_caption else ""),
                session=session,
                speaker=turn.speaker,
                at=self._start(session),
            )
            for session, turns in sessions.items()
            for turn in turns
        ]

    def _start(self, session: str) -> datetime:
        key = f"{session}_date_time"
        written = self.conversation.get(key)
        try:
            return datetime.strptime(str(written).strip(), "%I:%M %p on %d %B, %Y").replace(
                tzinfo=UTC
            )
        except ValueError:
            raise ValueError(
                f"{key} is {written!r:.60}. Write it like '4:04 pm on 20 January, 2023'."
            ) from None


def _evidence(written: list[str], turn_ids: set[str]) -> list[str]:
    """The turns that are named and exist. The published file names a few that do not."""
    named = (f"D{session}:{turn}" for session, turn in _TURN_ID.findall(" ".join(written)))
    return [turn_id for turn_id in dict.fromkeys(named) if turn_id in turn_ids]
