"""What the parts of an export are made of. An export may have been edited, so all is checked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator

from memloft import checks
from memloft.runtime.scope import Scope
from memloft.runtime.tally import Tally
from memloft.storage import entries
from memloft.storage.encoding import from_micros, to_micros, utc_offset
from memloft.storage.entries import Row
from memloft.storage.fingerprints import Fingerprint
from memloft.storage.record import Transaction


def _time(value: object) -> datetime:
    time = checks.time(value, "A time")
    # Overflows unless it can be read back, both with its offset and in UTC.
    from_micros(to_micros(time))
    return from_micros(to_micros(time), utc_offset(time))


EntryId = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
Name = Annotated[str, AfterValidator(lambda value: checks.name(value, "A name"))]
Text = Annotated[str, AfterValidator(lambda value: checks.string(value, "A text"))]
Time = Annotated[datetime, PlainValidator(_time)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
# In hexadecimal, because many JSON tools round a 64-bit number.
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


def to_hex(digest: int) -> str:
    return digest.to_bytes(8, "big", signed=True).hex()


def from_hex(digest: str) -> int:
    return int.from_bytes(bytes.fromhex(digest), "big", signed=True)


class Fields(BaseModel):
    model_config = ConfigDict(frozen=True)


class ExportLine(Fields):
    """One line of an export. `type` names it in the file."""

    type: ClassVar[str]


@dataclass
class Merge:
    """One user's lines on their way into a memory.

    Attributes:
        into_empty: The memory had no entries, so the export's links are all there are.
        numbers: The number here of each id in the export, deleted ones too.
        in_step: By number, the fingerprints of the entries that read here as in the export.
        added: The numbers of the entries that were not here before.
        with_sayings: The numbers of those whose lines list their sayings, as none of format 1 do.
    """

    scope: Scope
    tally: Tally
    into_empty: bool
    numbers: dict[str, int] = field(default_factory=dict)
    in_step: dict[int, Fingerprint] = field(default_factory=dict)
    added: set[int] = field(default_factory=set)
    with_sayings: set[int] = field(default_factory=set)

    def row(self, transaction: Transaction, entry_id: str) -> Row | None:
        """The entry, unless it has changed here, so that what was derived from it may not hold."""
        number = self.numbers.get(entry_id, 0)
        row = entries.by_numbers(transaction, [number]).get(number)
        return row if row and self.in_step.get(number) == row.fingerprint else None


@dataclass(frozen=True)
class Part:
    """Some tables, as lines.

    Attributes:
        dump: Is given the id of every entry by its number.
        restore: Stores some of the lines. Given the same lines again, it must add nothing.
        lines_per_commit: None if `restore` needs all the part's lines at once.
    """

    tables: Sequence[str]
    lines: Sequence[type[ExportLine]]
    dump: Callable[[Scope, Transaction, dict[int, str]], Iterator[ExportLine]]
    restore: Callable[[Merge, Sequence[Any]], None]
    lines_per_commit: int | None = 256
