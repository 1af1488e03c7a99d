"""Lessons on their way to another store, with their evidence and the log that vouches for it."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from pydantic import BaseModel, ConfigDict, ValidationError

from memloft.entries.writer import EntryWriter
from memloft.errors import StoreError, UsageError, flaws
from memloft.lessons import activation
from memloft.lessons.audit import chain, ledger
from memloft.lessons.audit.sealing import tampered, unseal
from memloft.lessons.bodies import BODIES, Body, CandidateBody
from memloft.lessons.sql import lesson_log, lesson_packages, lesson_states
from memloft.lessons.sql.lesson_log import LogRow
from memloft.lessons.sql.lesson_packages import Package
from memloft.lessons.sql.lesson_states import State
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.record import Transaction


class Bundle(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    log: list[LogRow]
    packages: list[Package]
    states: dict[str, State]


def pack(transaction: Transaction, ids: Collection[str] | None = None) -> Bundle:
    """Everything, or these lessons with their duplicates and the runs that they came from."""
    states = lesson_states.every(transaction)
    if ids is None:
        packages = list(lesson_packages.every(transaction))
    else:
        states = {key: each for key, each in states.items() if {key, each.merged_into} & {*ids}}
        packages = lesson_packages.having(transaction, "owner", states)
        sources = [each.source for each in packages if each.source and each.kind == "candidate"]
        found = lesson_packages.having(transaction, "id", sources)
        packages += [each for each in found if each.kind == "run"]
    return Bundle(log=lesson_log.rows(transaction), packages=sorted(packages), states=states)


def read(value: object) -> Bundle:
    try:
        return Bundle.model_validate(value)
    except ValidationError as error:
        place, _ = flaws(error, "the top")[0]
        raise UsageError(f"This is not what `Lessons.export` gave: see {place}.") from None


def adopt(scope: Scope, bundle: Bundle) -> list[Package]:
    """Stores, and returns, the runs and candidates that are neither here nor were deleted here."""
    try:
        _check(bundle)
    except StoreError as error:
        finding = str(error).partition(":")[0]
        raise UsageError(f"{finding}: the exported lessons were changed. Export again.") from None
    texts = {
        each.id: unseal(each, CandidateBody).text
        for each in bundle.packages
        if each.kind == "candidate" and bundle.states[each.id].status == "active"
    }
    writer = EntryWriter(scope, texts.values())
    with scope.write() as transaction:
        added, chains = _new(transaction, bundle, texts), _extend_log(transaction, bundle.log)
        states = {each.id: bundle.states[each.id] for each in added if each.kind == "candidate"}
        if added or chains:
            ledger.commit(scope, transaction, "imported", added=added, states=states, chains=chains)
        for package in added:
            if package.id in texts and not entries.id_was_used(transaction, package.id):
                activation.enter(transaction, writer, package)
        here = lesson_states.every(transaction)
        for key, state in states.items():
            holder = state.merged_into or key
            if holder in here and here[holder].status == "active":
                activation.add_cues(transaction, key, holder)
    return [each for each in added if each.id == each.owner]


def _check(bundle: Bundle) -> None:
    chain.heads(bundle.log)
    lines = [chain.read(row) for row in bundle.log]
    logged = {pair for line in lines for pair in (*line.added.items(), *line.states.items())}
    ids = {package.id for package in bundle.packages}
    removed = {key for line in lines for key in line.removed}
    for package in bundle.packages:
        unseal(package, BODIES.get(package.kind, Body))
        state = (package.id, bundle.states.get(package.id))
        if (package.id, package.hash) not in logged or (
            package.kind == "candidate" and state not in logged
        ):
            raise tampered(f"The package {package.id} is not as the audit log has it")
    owners = {package.owner for package in bundle.packages}
    named = {key for line in lines for key in line.added if key.partition(".")[0] in owners}
    if missing := named - ids - removed:
        raise tampered(f"The package {min(missing)} is missing")
    if len(ids) < len(bundle.packages):
        raise tampered("A package is there twice")


def _new(transaction: Transaction, bundle: Bundle, texts: dict[str, str]) -> list[Package]:
    head = lesson_log.head(transaction)
    removals = lesson_log.rows(transaction, mentioning='"removed"')
    own = [row for row in removals if head and row.chain == head.chain]
    barred = {key for row in own for key in chain.read(row).removed}
    tops = [each for each in bundle.packages if each.id == each.owner]
    # What was drawn from something deleted here stays out too.
    while more := {each.id for each in tops if each.source in barred} - barred:
        barred |= more
    here = {each.id for each in lesson_packages.having(transaction, "id", [t.id for t in tops])}
    for top in tops:
        # Its id must be free, or already be the entry with its words.
        first = next((row.entry.text for row in entries.versions(transaction, [top.id])), None)
        taken = entries.id_was_used(transaction, top.id) if top.id in texts else first
        if taken and first != texts.get(top.id):
            here.add(top.id)
    return [p for p in bundle.packages if p.owner not in here and not {p.owner, p.source} & barred]


def _extend_log(transaction: Transaction, rows: Sequence[LogRow]) -> dict[str, str]:
    """Adds the lines that continue other stores' chains. Returns those chains' last hashes."""
    head, held = lesson_log.head(transaction), chain.heads(lesson_log.rows(transaction))
    theirs = defaultdict(list)
    for row in rows:
        theirs[row.chain].append(row)
    ends = {}
    for name, lines in theirs.items():
        length = held[name].length if name in held else 0
        foreign = head is None or name != head.chain
        if foreign and lines[length:] and (not length or lines[length - 1].hash == held[name].hash):
            lesson_log.add(transaction, lines[length:])
            ends[name] = lines[-1].hash
    return ends
