"""Which of the persona's notes count, and the traits that the user has dismissed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memloft import checks
from memloft.replacement.sql import links
from memloft.runtime.parts import ExportLine, Merge, Name, Part
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.tiers.persona import schema
from memloft.tiers.sql import persona
from memloft.tiers.sql.persona import PersonaNote


@dataclass(frozen=True)
class Stance:
    """What the assistant advised or undertook, and the id of the reply in which it did."""

    text: str
    id: str


def notes_in_force(
    scope: Scope, transaction: Transaction
) -> tuple[list[PersonaNote], dict[int, Row]]:
    """Those whose evidence holds and that are not dismissed, and the entries that they cite."""
    view, unwanted = scope.view(), set(persona.dismissed(transaction))
    notes = [note for note in persona.read(transaction).values() if view.sees(note.space)]
    cited = entries.by_numbers(transaction, [note.source for note in notes])
    replaced = links.successors(transaction, cited, view.now)
    return [
        note
        for note in notes
        if note.source not in replaced and not cited[note.source].noise
        if not (note.part == "trait" and note.text in unwanted)
    ], cited


def stances(scope: Scope) -> list[Stance]:
    with scope.read() as transaction:
        notes, cited = notes_in_force(scope, transaction)
    return [Stance(e.text, cited[e.source].entry.id) for e in notes if e.part == "agent" and e.text]


def dismissed(scope: Scope) -> list[str]:
    with scope.read() as transaction:
        return persona.dismissed(transaction)


def set_dismissed(scope: Scope, trait: str, *, is_dismissed: bool) -> None:
    """It holds in every space, and against later evidence too."""
    if is_dismissed:
        known = [name for group in schema(scope.settings.tiers).values() for name in group]
        checks.choice(trait, "trait", known)
    with scope.write() as transaction:
        persona.set_dismissed(transaction, trait, is_dismissed=is_dismissed)


class DismissalLine(ExportLine):
    type = "dismissed-trait"

    name: Name


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    return (DismissalLine(name=name) for name in persona.dismissed(transaction))


def _restore(merge: Merge, lines: Sequence[DismissalLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            persona.set_dismissed(transaction, line.name, is_dismissed=True)


PART = Part(("dismissed_traits",), (DismissalLine,), _dump, _restore)
