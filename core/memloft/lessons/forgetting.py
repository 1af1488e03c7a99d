"""Deleting runs and lessons, with all that was drawn from them."""

from collections.abc import Iterable, Sequence

from memloft.lessons.audit import ledger
from memloft.lessons.bodies import CandidateBody
from memloft.lessons.sql import lesson_packages, lesson_states
from memloft.lessons.sql.lesson_packages import Package
from memloft.runtime.scope import Scope
from memloft.storage import entries, state
from memloft.storage.fingerprints import Fingerprint, fingerprint
from memloft.storage.record import Transaction


def follow(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> list[int]:
    """Removes the packages of any lessons among entries that are being deleted."""
    rows = entries.by_numbers(transaction, numbers).values()
    ids = [row.entry.id for row in rows if row.entry.kind == "lesson"]
    return forget(scope, transaction, ids) if ids else []


def forget(scope: Scope, transaction: Transaction, ids: Iterable[str]) -> list[int]:
    """Removes packages, and returns the numbers of the entries that must go with them."""
    doomed: set[str] = set()
    owners = set(ids)
    while owners:
        found = [
            *lesson_packages.having(transaction, "owner", owners),
            *lesson_packages.having(transaction, "source", owners),
        ]
        reached = {each.id for each in found if each.kind == "candidate"}
        doomed |= owners & {each.id for each in found}
        doomed |= {each.id for each in found if each.kind != "candidate"}
        owners = (reached | _copies(transaction, reached)) - doomed
    if not doomed:
        return []
    ledger.commit(scope, transaction, "deleted", removed=sorted(doomed))
    state.owe_purge(transaction)
    return [row.number for row in entries.versions(transaction, doomed) if row.until is None]


def _copies(transaction: Transaction, ids: set[str]) -> set[str]:
    """What was merged into these lessons, and other tries of the same words in their space."""
    states = lesson_states.every(transaction)
    wording = {
        each.id: (each.space, _wording(each))
        for each in lesson_packages.having(transaction, "kind", ["candidate"])
    }
    deleted = {wording[each] for each in ids}
    merged = {key for key, each in states.items() if each.merged_into in ids}
    return (merged & wording.keys()) | {key for key, each in wording.items() if each in deleted}


def _wording(package: Package) -> Fingerprint:
    # Not unsealed: damage to one package must not stand in the way of a delete.
    try:
        return fingerprint(CandidateBody.model_validate_json(package.body).text)
    except ValueError:
        return fingerprint(package.body)
