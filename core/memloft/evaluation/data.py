"""What a data set holds. Each model checks its own part of a file."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from memloft import checks
from memloft.errors import UsageError
from memloft.messages import Message

Words: TypeAlias = Annotated[str, Field(pattern=r"\S")]


class Record(BaseModel):
    """An object in a file. Keys may be in any letter case, and a null counts as left out."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return {key.strip().lower(): value for key, value in values.items() if value is not None}


def read_time(value: object) -> datetime | None:
    try:
        return checks.optional_time(value or None, "The time")
    except UsageError as error:
        raise ValueError(str(error)) from None  # Pydantic adds the place only to a ValueError.


class Turn(Record):
    """One message of a conversation. Evidence names it by its `id`."""

    id: Words
    text: str
    role: str = "user"
    session: str | None = None
    speaker: str | None = None
    at: Annotated[datetime | None, BeforeValidator(read_time)] = None

    def to_message(self) -> Message:
        return Message(self.role.strip(), self.text, id=self.id, name=self.speaker, at=self.at)

    @model_validator(mode="after")
    def _is_a_message(self) -> Self:
        try:
            self.to_message()
        except UsageError as error:
            raise ValueError(str(error)) from None
        return self


def unique_ids(turns: Iterable[Turn]) -> set[str]:
    ids = Counter(turn.id for turn in turns)
    if repeated := [turn_id for turn_id, uses in ids.items() if uses > 1]:
        raise ValueError(f"Several turns have the id {repeated[0]!r}. Give each its own.")
    return set(ids)


class Question(Record):
    """`evidence` lists the turns that answer it. `kind` is any label to break scores down by.

    Attributes:
        at: When it is asked, which is what "last week" in it counts from.
        sessions: The sessions that hold the answer.
    """

    text: Words
    answer: str = ""
    kind: str = ""
    evidence: list[str] = Field(default_factory=list)
    at: Annotated[datetime | None, BeforeValidator(read_time)] = None
    sessions: list[str] = Field(default_factory=list)

    @field_validator("evidence", "sessions", mode="before")
    @classmethod
    def _one_id_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str | int) else value


class Conversation(Record):
    """Turns in order, and the questions that they answer."""

    id: str = ""
    turns: list[Turn]
    questions: list[Question]

    @model_validator(mode="after")
    def _evidence_names_turns(self) -> Self:
        ids = unique_ids(self.turns)
        sessions = {turn.session for turn in self.turns}
        for question in self.questions:
            if unknown := [each for each in question.sessions if each not in sessions]:
                raise ValueError(
                    f"The question {question.text!r:.80} names the session {unknown[0]!r:.80}, "
                    "but no turn is in it."
                )
            if unknown := [turn_id for turn_id in question.evidence if turn_id not in ids]:
                raise ValueError(
                    f"The evidence for {question.text!r:.80} names {unknown[0]!r:.80}, "
                    "but no turn has that id."
                )
        return self


class ChangingFacts(Record):
    """Statements in order, later ones replacing earlier ones."""

    statements: list[Words]
    questions: list[Question]


DataSet: TypeAlias = list[Conversation] | ChangingFacts
