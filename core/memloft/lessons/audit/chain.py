"""The audit log's lines, each hashed together with the one before."""

from collections.abc import Iterable
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError

from memloft.lessons.audit.sealing import canonical, hash_of, tampered
from memloft.lessons.sql.lesson_log import Head, LogRow
from memloft.lessons.sql.lesson_states import State


class LogLine(BaseModel):
    """One event. It holds no user's text, so it can outlive what it names.

    Attributes:
        added: The hash of each new package, by id.
        removed: The ids of deleted packages.
        states: The new state of each lesson that changed, by id.
        figures: A decision's gain and replay cost.
        chains: The last hash of each imported chain.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    event: Literal["recorded", "proposed", "replayed", "decided", "updated", "deleted", "imported"]
    at: AwareDatetime
    added: dict[str, str] = {}
    removed: tuple[str, ...] = ()
    states: dict[str, State] = {}
    figures: dict[str, float] = {}
    chains: dict[str, str] = {}


def extend(head: Head, line: LogLine) -> LogRow:
    text = canonical(line.model_dump(mode="json", exclude_defaults=True))
    return LogRow(head.chain, head.length + 1, text, _hash_after(head, text))


def head_at(row: LogRow) -> Head:
    return Head(row.chain, row.position, row.hash)


def read(row: LogRow) -> LogLine:
    try:
        return LogLine.model_validate_json(row.line)
    except ValidationError:
        raise tampered(f"Line {row.position} of the audit log cannot be read") from None


def heads(rows: Iterable[LogRow]) -> dict[str, Head]:
    """Where each chain ends. It raises unless every line follows from the one before."""
    found: dict[str, Head] = {}
    for row in rows:
        head = found.get(row.chain, Head(row.chain, 0, ""))
        if (row.position, row.hash) != (head.length + 1, _hash_after(head, row.line)):
            raise tampered(f"Line {head.length + 1} of the audit log does not match its hash")
        found[row.chain] = head_at(row)
    return found


def _hash_after(head: Head, text: str) -> str:
    return hash_of(*head, text)
