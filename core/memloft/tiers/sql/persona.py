"""The persona's notes: its two queues, and the evidence for each trait."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from memloft.storage import citations, state
from memloft.storage.citations import Citation
from memloft.storage.record import Transaction

_EVIDENCE_PER_TRAIT = 5


class PersonaNote(NamedTuple):
    """`source` is the number of the entry that is its evidence."""

    source: int
    space: str | None
    part: Literal["knowledge", "agent", "trait"]
    text: str | None = None
    level: str | None = None


def add(transaction: Transaction, notes: Iterable[PersonaNote], queue_length: int) -> None:
    """Appends to the queues, which let their oldest notes go. The entries themselves stay."""
    held = {note[:4]: number for number, note in read(transaction).items()}
    for note in notes:
        citations.remove(transaction, remove(transaction, [held.get(note[:4], 0)]))
        number = held[note[:4]] = state.next_number(transaction)
        sql = "INSERT INTO persona_notes (number, space, part, text, level) VALUES (?, ?, ?, ?, ?)"
        transaction.run(sql, number, *note[1:])
        citations.add(transaction, [Citation(number, note.source)])
    queues = defaultdict(list)
    for number, note in read(transaction).items():
        queues[note.space, note.part, note.text if note.part == "trait" else None].append(number)
    for (_, part, _), numbers in queues.items():
        overflow = numbers[: -(_EVIDENCE_PER_TRAIT if part == "trait" else queue_length)]
        citations.remove(transaction, remove(transaction, overflow))


def read(transaction: Transaction) -> dict[int, PersonaNote]:
    """Every note by its number, oldest first."""
    sql = (
        "SELECT number, source, space, part, text, level FROM persona_notes"
        " JOIN citations ON derived = number ORDER BY number"
    )
    return {number: PersonaNote(*rest) for number, *rest in transaction.rows(sql)}


def remove(transaction: Transaction, numbers: Iterable[int]) -> list[int]:
    """Removes those of these numbers that are notes, and returns them."""
    found = transaction.rows_among("SELECT number FROM persona_notes WHERE number IN ({})", numbers)
    transaction.run_many("DELETE FROM persona_notes WHERE number = ?", found)
    return [number for (number,) in found]


def dismissed(transaction: Transaction) -> list[str]:
    return transaction.column("SELECT name FROM dismissed_traits ORDER BY name")


def set_dismissed(transaction: Transaction, trait: str, *, is_dismissed: bool) -> None:
    transaction.run("DELETE FROM dismissed_traits WHERE name = ?", trait)
    if is_dismissed:
        transaction.run("INSERT INTO dismissed_traits (name) VALUES (?)", trait)
