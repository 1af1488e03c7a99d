"""What a life holds: one person's labelled history, and what memory should make of it."""

from datetime import datetime
from itertools import pairwise
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from memloft import checks
from memloft.errors import UsageError
from memloft.evaluation.data import Record, Turn, Words, read_time, unique_ids


def _read_space(value: object) -> str | None:
    try:
        return checks.optional_name(value or None, "The space")
    except UsageError as error:
        raise ValueError(str(error)) from None


def _read_label(value: object) -> object:
    return value.strip().lower() or None if isinstance(value, str) else value


Space: TypeAlias = Annotated[str | None, BeforeValidator(_read_space)]
Time: TypeAlias = Annotated[datetime, BeforeValidator(read_time)]
Label: TypeAlias = Literal["lasting", "rule", "event", "passing", "foreign"]


class LifeTurn(Turn):
    """A user's turn has a `label`. `replaced_by` names the later turn that makes it untrue."""

    at: Time
    space: Space = None
    label: Annotated[Label | None, BeforeValidator(_read_label)] = None
    replaced_by: str = ""

    def is_from(self, role: str) -> bool:
        return self.to_message().role == role

    @model_validator(mode="after")
    def _a_user_turn_is_labelled(self) -> Self:
        if self.is_from("user") and self.label is None:
            raise ValueError(
                "A user's turn needs a label: lasting, rule, event, passing or foreign."
            )
        return self


class Probe(Record):
    """The opening of a new conversation, and the turns that should and should not be shown."""

    text: Words
    space: Space = None
    need: list[str] = Field(default_factory=list)
    fine: list[str] = Field(default_factory=list)
    never: list[str] = Field(default_factory=list)


class BriefLabels(Record):
    """The strings that a brief must and must not contain."""

    space: Space = None
    must: list[Words] = Field(default_factory=list)
    never: list[Words] = Field(default_factory=list)


class Life(Record):
    """One person's labelled turns in time order, and what memory should show at `now`."""

    id: Words
    now: Time
    turns: list[LifeTurn] = Field(min_length=1)
    probes: list[Probe]
    profile: BriefLabels

    @model_validator(mode="after")
    def _turns_are_in_time_order(self) -> Self:
        for before, turn in pairwise(self.turns):
            if turn.at < before.at:
                raise ValueError(
                    f"Turn {turn.id!r:.80} follows {before.id!r:.80}, but has an earlier time. "
                    "Put the turns in time order."
                )
        return self

    @model_validator(mode="after")
    def _ids_name_turns(self) -> Self:
        ids = unique_ids(self.turns)
        later: set[str] = set()
        for turn in reversed(self.turns):
            if turn.replaced_by and turn.replaced_by not in later:
                raise ValueError(
                    f"Turn {turn.id!r:.80} is replaced by {turn.replaced_by!r:.80}, "
                    "but no later turn has that id."
                )
            later.add(turn.id)
        for probe in self.probes:
            if unknown := {*probe.need, *probe.fine, *probe.never} - ids:
                raise ValueError(
                    f"The probe {probe.text!r:.80} names {min(unknown)!r:.80}, "
                    "but no turn has that id."
                )
        return self
