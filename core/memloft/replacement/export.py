"""Which statement replaced which, and when each was said."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator

from memloft.replacement import linking
from memloft.replacement.sql import links, reinstatements, repeat_times, statements
from memloft.replacement.sql.links import Basis, Link, Relation
from memloft.replacement.sql.reinstatements import Reinstatement
from memloft.runtime.parts import EntryId, ExportLine, Merge, Part, Time
from memloft.runtime.scope import Scope
from memloft.storage import jobs, sayings, state
from memloft.storage.encoding import from_micros, to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS

_IN_FORMAT_1 = {"rivals": "coexists", "doubt": "undecided"}


class LinkLine(ExportLine):
    type = "link"

    earlier: EntryId
    later: EntryId
    relation: Annotated[Relation, BeforeValidator(lambda name: _IN_FORMAT_1.get(str(name), name))]
    since: Time
    basis: Basis = "unchecked"


class StatementLine(ExportLine):
    type = "statement"

    id: EntryId
    last_said: Time
    said_before: tuple[Time, ...] = ()
    judged: bool = False
    awaits_llm: bool = False


class ReinstatementLine(ExportLine):
    """`through` is the entry that was stored last when the user reinstated the statement."""

    type = "reinstatement"

    id: EntryId
    at: Time
    through: EntryId


def _dump_links(
    scope: Scope, transaction: Transaction, ids: dict[int, str]
) -> Iterator[ExportLine]:
    for earlier, later, relation, since, basis in links.every(transaction):
        yield LinkLine(
            earlier=ids[earlier],
            later=ids[later],
            relation=relation,
            since=from_micros(since),
            basis=basis,
        )


def _restore_links(merge: Merge, lines: Sequence[LinkLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            earlier, later = (merge.row(transaction, each) for each in (line.earlier, line.later))
            if not (earlier and later):
                continue
            link = Link(
                earlier.number, later.number, line.relation, to_micros(line.since), line.basis
            )
            moment = statements.moments(transaction, [link.earlier]).get(link.earlier)
            said_again = moment and moment.said_at > link.since
            linked = any(each[:2] == link[:2] for each in links.backward(transaction, [link.later]))
            held = reinstatements.of(transaction, [link.earlier]).get(link.earlier)
            overruled = held and link.since < held.at
            if not (
                said_again
                or linked
                or overruled
                or links.leads_to(transaction, link.later, link[0])
            ):
                links.put(transaction, [link])


def _dump_statements(
    scope: Scope, transaction: Transaction, ids: dict[int, str]
) -> Iterator[ExportLine]:
    queued = jobs.subjects(transaction, "judge")
    listed = statements.every(transaction)
    earlier_times = repeat_times.of(transaction, [number for number, *_ in listed])
    for number, said_at, judged in listed:
        yield StatementLine(
            id=ids[number],
            last_said=from_micros(said_at),
            said_before=tuple(from_micros(time) for time in earlier_times[number]),
            judged=bool(judged),
            awaits_llm=number in queued,
        )


def _restore_statements(merge: Merge, lines: Sequence[StatementLine]) -> None:
    scope = merge.scope
    with scope.write() as transaction:
        for line in lines:
            row = merge.row(transaction, line.id)
            if row is None or row.noise or row.hidden or row.entry.kind not in STATEMENT_KINDS:
                continue
            said_before = sorted(time for time in line.said_before if time < line.last_said)
            if row.number not in merge.with_sayings:
                sayings.note_times(transaction, row, line.id, [*said_before, line.last_said])
            if moment := statements.moments(transaction, [row.number]).get(row.number):
                # One that has been forgotten here stays so.
                held = {saying.at for saying in sayings.of(transaction, row)}
                for time in (*said_before, line.last_said):
                    if moment.said_at < to_micros(time) and time in held:
                        linking.affirm(scope, transaction, row, time)
                continue
            repeat_times.add(transaction, row.number, [to_micros(time) for time in said_before])
            # Statements of the same instant are ordered by the record's last number.
            state.next_number(transaction)
            if merge.into_empty:
                _enter_as_settled(transaction, row, line)
            else:
                said = replace(row, entry=replace(row.entry, at=line.last_said))
                linking.enter(scope, transaction, said)
            if line.awaits_llm:
                jobs.add(transaction, "judge", [row.number], scope.now())


def _enter_as_settled(transaction: Transaction, row: Row, line: StatementLine) -> None:
    statements.add(transaction, row.number, line.last_said, linking.lookup_keys(row.entry))
    statements.mark_judged(transaction, [row.number] if line.judged else [])


def _dump_reinstatements(
    scope: Scope, transaction: Transaction, ids: dict[int, str]
) -> Iterator[ExportLine]:
    numbers = sorted(ids)
    for number, (at, through) in reinstatements.of(transaction, numbers).items():
        last = numbers[max(bisect_right(numbers, through) - 1, 0)]
        yield ReinstatementLine(id=ids[number], at=from_micros(at), through=ids[last])


def _restore_reinstatements(merge: Merge, lines: Sequence[ReinstatementLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            if row := merge.row(transaction, line.id):
                at, through = to_micros(line.at), merge.numbers.get(line.through) or row.number
                reinstatements.put(transaction, row.number, Reinstatement(at, through))
                onward = links.forward(transaction, [row.number])
                links.drop(transaction, [link for link in onward if link.since < at])


REINSTATEMENTS = Part(
    ("reinstatements",), (ReinstatementLine,), _dump_reinstatements, _restore_reinstatements
)
LINKS = Part(("links",), (LinkLine,), _dump_links, _restore_links)
STATEMENTS = Part(
    ("statements", "repeat_times", "jobs"), (StatementLine,), _dump_statements, _restore_statements
)
