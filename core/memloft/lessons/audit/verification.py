"""Checks the packages and the lessons' states against the audit log, and the log against itself."""

from memloft.lessons.audit import chain, ledger
from memloft.lessons.audit.sealing import tampered, unseal
from memloft.lessons.bodies import BODIES, Body, CandidateBody
from memloft.lessons.sql import lesson_log, lesson_packages, lesson_states
from memloft.lessons.sql.lesson_log import LogRow
from memloft.lessons.sql.lesson_states import State
from memloft.lessons.values import Audit
from memloft.storage import entries
from memloft.storage.record import Transaction


def verify(transaction: Transaction, earlier_head: str | None = None) -> Audit:
    rows, head = lesson_log.rows(transaction), lesson_log.head(transaction)
    heads = chain.heads(rows)
    own = heads.pop(head.chain, None) if head else None
    if own != head:
        raise tampered("The audit log does not end where it should")
    if earlier_head is not None and earlier_head not in {row.hash for row in rows}:
        raise tampered(f"No line of the audit log has the hash {earlier_head:.64}")
    hashes, states, imported = _fold([row for row in rows if head and row.chain == head.chain])
    if imported != {name: each.hash for name, each in heads.items()}:
        raise tampered("A part of the audit log is cut short, or was never imported")
    _check_packages(transaction, dict(hashes))
    _check_states(transaction, states)
    return Audit(len(rows), len(hashes), head.hash if head else None)


def _fold(rows: list[LogRow]) -> tuple[dict[str, str], dict[str, State], dict[str, str]]:
    """The packages, states and imported chains that these lines leave."""
    hashes: dict[str, str] = {}
    states: dict[str, State] = {}
    imported: dict[str, str] = {}
    for line in map(chain.read, rows):
        hashes |= line.added
        states |= line.states
        imported |= line.chains
        for gone in line.removed:
            hashes.pop(gone, None)
            states.pop(gone, None)
    return hashes, states, imported


def _check_packages(transaction: Transaction, expected: dict[str, str]) -> None:
    for package in lesson_packages.every(transaction):
        unseal(package, BODIES.get(package.kind, Body))
        if expected.pop(package.id, None) != package.hash:
            raise tampered(f"The package {package.id} is not the one in the audit log")
    if expected:
        raise tampered(f"The package {min(expected)} is missing")


def _check_states(transaction: Transaction, expected: dict[str, State]) -> None:
    found = lesson_states.every(transaction)
    if wrong := [key for key in (*found, *expected) if found.get(key) != expected.get(key)]:
        raise tampered(f"The status or weight of the lesson {wrong[0]} is not the logged one")
    first = {row.entry.id: row.entry.text for row in reversed(entries.versions(transaction, found))}
    for key, state in found.items():
        proven = ledger.body(transaction, key, CandidateBody).text
        if first.get(key) != (proven if state.status == "active" else None):
            raise tampered(f"The entry {key} is not the lesson that was admitted")
