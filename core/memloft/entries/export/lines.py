"""Entries as an export writes them."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator

from memloft import checks
from memloft.messages import ROLES
from memloft.runtime.parts import (
    Digest,
    EntryId,
    ExportLine,
    Fields,
    Name,
    Text,
    Time,
    from_hex,
    to_hex,
)
from memloft.salience.reader import Label
from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.sayings import Saying
from memloft.storage.turns import Turn
from memloft.types import KINDS, SOURCES, Entry


def _one_of(allowed: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda value: checks.choice(value, "A field", allowed))


_Source = Annotated[str, _one_of(SOURCES)]
_Tags = Annotated[tuple[str, ...], PlainValidator(checks.tags)]
_Metadata = Annotated[dict[str, Any], PlainValidator(checks.metadata)]


class Version(Fields):
    text: Annotated[str, AfterValidator(checks.text)]
    kind: Annotated[str, _one_of(KINDS)]
    at: Time
    source: _Source
    tags: _Tags = ()
    metadata: _Metadata = Field(default_factory=dict)

    @classmethod
    def of(cls, entry: Entry) -> "Version":
        return cls(**{name: getattr(entry, name) for name in cls.model_fields})


class Said(Fields):
    """One saying of an entry that was added again."""

    id: EntryId
    at: Time
    source: _Source
    expires: Time | None = None
    tags: _Tags = ()
    metadata: _Metadata = Field(default_factory=dict)

    def saying(self) -> Saying:
        return Saying(**dict(self))


class Place(Fields):
    """A message's turn in its conversation, by which a replay is recognised."""

    conversation: Digest
    message_id: Name | None = None
    role: Annotated[str, _one_of(ROLES)]
    stated_at: Time | None = None
    digest: Digest | None = None

    @classmethod
    def of(cls, conversation: int, turn: Turn) -> "Place":
        return cls(
            conversation=to_hex(conversation),
            message_id=turn.message_id,
            role=turn.role,
            stated_at=from_micros(turn.stated_at),
            digest=None if turn.digest is None else to_hex(turn.digest),
        )

    def turn(self, position: int, number: int) -> Turn:
        digest = None if self.digest is None else from_hex(self.digest)
        stated_at = to_micros(self.stated_at)
        return Turn(self.message_id, self.role, stated_at, digest, position, number)


class Cited(Fields):
    id: EntryId
    quote: Text | None = None


class ReadingFields(Fields):
    label: Label
    sureness: Annotated[float, Field(ge=0, le=1)]
    personal: bool


class EntryLine(ExportLine):
    """A statement or a user's message with no `reading` is read when it has been restored."""

    type = "entry"

    id: EntryId
    versions: Annotated[list[Version], Field(min_length=1)]
    sayings: tuple[Said, ...] = ()
    space: Name | None = None
    session: Name | None = None
    speaker: Name | None = None
    message_ids: tuple[Name, ...] = ()
    expires: Time | None = None
    replaced: bool = False
    previous: EntryId | None = None
    drawn_from: EntryId | None = None
    cites: tuple[Cited, ...] = ()
    turn: Place | None = None
    reading: ReadingFields | None = None
    demoted: bool = False

    def entry(self, version: Version, user: str) -> Entry:
        return Entry(
            id=self.id,
            user=user,
            space=self.space,
            session=self.session,
            speaker=self.speaker,
            message_ids=self.message_ids,
            expires=self.expires,
            **dict(version),
        )


class DeletedLine(ExportLine):
    type = "deleted"

    id: EntryId
    turn: Place | None = None
