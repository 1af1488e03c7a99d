"""An active lesson is an entry with cues. Any other lesson has neither."""

from collections.abc import Iterable

from memloft.entries.writer import EntryWriter
from memloft.lessons.audit import ledger
from memloft.lessons.audit.sealing import unseal
from memloft.lessons.bodies import CandidateBody, DecisionBody
from memloft.lessons.sql import lesson_packages, lesson_states
from memloft.lessons.sql.lesson_packages import Package
from memloft.storage import entries
from memloft.storage.record import Transaction
from memloft.types import Entry


def enter(transaction: Transaction, writer: EntryWriter, candidate: Package) -> None:
    body = unseal(candidate, CandidateBody)
    entry = Entry(
        candidate.id, body.text, "lesson", body.at, "assistant", transaction.user, candidate.space
    )
    writer.insert(transaction, entry)


def add_cues(transaction: Transaction, candidate_id: str, lesson_id: str) -> None:
    """Lets a lesson be found by a candidate's words, and by the tasks that those helped."""
    helped = ledger.body(transaction, f"{candidate_id}.decision", DecisionBody).helped
    kept = lesson_packages.having(transaction, "id", [candidate_id, *helped])
    lesson_states.add_cues(transaction, lesson_id, [package.id for package in kept])


def retire(transaction: Transaction, lesson_id: str) -> None:
    """Takes a lesson out of every search. Its words and evidence stay in its packages."""
    lesson_states.remove_cues(transaction, lesson_id)
    entries.remove(transaction, entries.versions(transaction, [lesson_id]))


def unedited(transaction: Transaction, ids: Iterable[str]) -> dict[str, Entry]:
    """The entries of those lessons that still have the words that were proven."""
    rows = entries.versions(transaction, ids)
    proven = {row.entry.id: row.entry.text for row in reversed(rows)}
    latest = {row.entry.id: row.entry for row in rows}
    return {key: entry for key, entry in latest.items() if entry.text == proven[key]}
