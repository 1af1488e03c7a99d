"""Runs and lessons, with their evidence, their audit log and their outcomes."""

from collections.abc import Iterator, Sequence

from memloft.errors import UsageError
from memloft.lessons import sharing
from memloft.lessons.bodies import Fraction
from memloft.lessons.sql import lesson_outcomes
from memloft.lessons.sql.lesson_log import LogRow
from memloft.lessons.sql.lesson_outcomes import Outcome
from memloft.lessons.sql.lesson_packages import Package
from memloft.lessons.sql.lesson_states import State
from memloft.runtime.parts import ExportLine, Merge, Name, Part
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class AuditLine(ExportLine):
    type = "lesson-log"

    row: LogRow


class PackageLine(ExportLine):
    type = "lesson-package"

    package: Package
    state: State | None = None


class OutcomeLine(ExportLine):
    type = "lesson-outcome"

    id: Name
    space: Name | None = None
    score: Fraction
    lessons: tuple[Name, ...] = ()
    counted: bool = False


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    bundle = sharing.pack(transaction)
    yield from (AuditLine(row=row) for row in bundle.log)
    for package in bundle.packages:
        yield PackageLine(package=package, state=bundle.states.get(package.id))
    yield from (OutcomeLine(**each._asdict()) for each in lesson_outcomes.every(transaction))


def _restore(merge: Merge, lines: Sequence[ExportLine]) -> None:
    packages = [line for line in lines if isinstance(line, PackageLine)]
    bundle = sharing.Bundle(
        log=[line.row for line in lines if isinstance(line, AuditLine)],
        packages=[line.package for line in packages],
        states={line.package.id: line.state for line in packages if line.state},
    )
    try:
        merge.tally.add(merge.scope.user, "lesson records", len(sharing.adopt(merge.scope, bundle)))
    except UsageError as error:
        merge.tally.skip("lesson evidence that does not verify", len(packages))
        merge.tally.warn(str(error))
        return
    with merge.scope.write() as transaction:
        outcomes = [Outcome(**dict(line)) for line in lines if isinstance(line, OutcomeLine)]
        lesson_outcomes.add(transaction, outcomes)


PART = Part(
    ("lesson_packages", "lesson_log", "lesson_states", "lesson_outcomes"),
    (AuditLine, PackageLine, OutcomeLine),
    _dump,
    _restore,
    lines_per_commit=None,
)
