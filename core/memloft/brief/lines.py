"""The brief line by line, for a person to go through."""

from dataclasses import dataclass

from memloft.brief import pins
from memloft.brief.choice import brief
from memloft.entries.read import with_status
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.types import Entry


@dataclass(frozen=True)
class BriefLine:
    """One line, with the entry behind it.

    Attributes:
        section: The name of its `Section`.
        text: The part of the entry that the model is given.
        pin: The id to unpin, if it is pinned: its own, or that of its message.
    """

    section: str
    entry: Entry
    text: str
    pin: str | None


@dataclass(frozen=True)
class BriefLines:
    """`left_out` holds what is pinned, but is replaced, too long, or another project's."""

    text: str
    tokens: int
    lines: list[BriefLine]
    left_out: list[Entry]


def brief_lines(scope: Scope, *, personal: bool = True) -> BriefLines:
    block = brief(scope, personal=personal)
    with scope.read() as transaction:
        rows = pins.pinned(scope, transaction)
        pinned_entries = with_status(scope, transaction, rows)
        pinned = {row.number: row.entry.id for row in rows}
        held = {r.entry.id: pinned[r.parent or 0] for r in entries.drawn_from(transaction, pinned)}
    held |= {each: each for each in pinned.values()}
    lines = [
        BriefLine(reference.partition("/")[0], hit.entry, hit.excerpt, held.get(hit.entry.id))
        for hit, reference in zip(block.hits, block.references, strict=True)
    ]
    shown = {line.pin for line in lines}
    left_out = [entry for entry in pinned_entries if entry.id not in shown]
    return BriefLines(block.text, block.tokens, lines, left_out)
