"""Which statement is entitled to replace which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from memloft.replacement.sql import links, reinstatements, repeat_times, statements
from memloft.replacement.sql.links import Basis, Link, Relation
from memloft.replacement.sql.reinstatements import Reinstatement
from memloft.replacement.statement import Statement
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.reader import Label
from memloft.storage import aliases, entries, origins
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Entry

EVER = datetime.max.replace(tzinfo=UTC)

_AUTHORITY = {"user": 2, "assistant": 1, "tool": 0}


@dataclass(frozen=True)
class Pair:
    """Two statements, of which the later one is entitled to replace the earlier.

    Attributes:
        since: When the later one was first said after the earlier one.
        interrupts: The later one was also said before the earlier one, which may replace it there.
        is_change: It could be one, as far as the reader and their origin tell.
    """

    earlier: Row
    later: Row
    since: int
    interrupts: bool = False
    is_change: bool = True

    @property
    def numbers(self) -> tuple[int, int]:
        return self.earlier.number, self.later.number

    @property
    def statements(self) -> tuple[Statement, Statement]:
        return statement_of(self.earlier.entry), statement_of(self.later.entry)

    def link(self, relation: Relation, basis: Basis) -> Link:
        return Link(*self.numbers, relation, self.since, basis)


def statement_of(entry: Entry) -> Statement:
    return Statement(entry.text, entry.speaker)


def open_pairs(
    scope: Scope, transaction: Transaction, candidates: Iterable[tuple[int, int]]
) -> list[Pair]:
    """Of these pairs of numbers, those in which a replacement is possible and would be news."""
    candidates = list(candidates)
    moments = statements.moments(transaction, [number for pair in candidates for number in pair])
    successors = links.successors(transaction, moments, scope.now(), EVER)
    rows = entries.by_numbers(transaction, [*moments, *(e.later for e in successors.values())])
    earlier_times = repeat_times.of(transaction, moments)
    reinstated = reinstatements.of(transaction, moments)
    ordered = {
        (pair[0], pair[1])
        if (moments[pair[0]], pair[0]) < (moments[pair[1]], pair[1])
        else (pair[1], pair[0])
        for pair in candidates
        if pair[0] in moments and pair[1] in moments
    }
    ruled_out = no_changes(transaction, [(rows[first], rows[second]) for first, second in ordered])
    pairs = []
    for first, second in sorted(ordered):
        earlier, later = rows[first], rows[second]
        times, between = [*earlier_times[second], moments[second].said_at], moments[first].said_at
        since = next((time for time in times if time > between), between)
        successor = successors.get(first)
        # A successor that expires will leave the earlier statement to whatever else came after.
        settled = successor and successor.since <= since and not rows[successor.later].entry.expires
        both_hold = any(
            _overrules(reinstated[one], rows[other], earlier_times[other], moments[other].said_at)
            for one, other in ((first, second), (second, first))
            if one in reinstated
        )
        one_project = aliases.are_one(transaction, later.entry.space, earlier.entry.space)
        if one_project and _may_replace(later, earlier) and not (settled or both_hold):
            interrupts = times[0] <= between < since and _may_replace(earlier, later)
            pairs.append(Pair(earlier, later, since, interrupts, (first, second) not in ruled_out))
    return pairs


def no_changes(transaction: Transaction, pairs: Sequence[tuple[Row, Row]]) -> set[tuple[int, int]]:
    """The pairs whose earlier is an event, that are not both English, or that share a document."""
    labels = readings.labels(transaction, [row.number for pair in pairs for row in pair])
    together = [pair for pair in pairs if _may_share_a_document(pair[0].entry, pair[1].entry)]
    imported = origins.source_ids(transaction, [row.number for pair in together for row in pair])
    return {
        (earlier.number, later.number)
        for earlier, later in pairs
        if labels.get(earlier.number) in (Label.EVENT, Label.OTHER_LANGUAGE)
        or labels.get(later.number) is Label.OTHER_LANGUAGE
        or (
            _may_share_a_document(earlier.entry, later.entry)
            and {earlier.number, later.number} <= imported.keys()
        )
    }


def _may_share_a_document(one: Entry, other: Entry) -> bool:
    file = one.metadata.get("file")
    return one.at == other.at or (file is not None and file == other.metadata.get("file"))


def _overrules(reinstatement: Reinstatement, other: Row, repeats: list[int], said_at: int) -> bool:
    """Whether the user knew of the other statement, even if it has been edited since."""
    said_again = bool(repeats) and said_at > reinstatement.at
    was_stored = (other.parent or other.number) <= reinstatement.through
    return said_at < reinstatement.at or (was_stored and not said_again)


def _may_replace(later: Row, earlier: Row) -> bool:
    new, old = later.entry, earlier.entry
    return (
        new.source != "tool"
        and _AUTHORITY[new.source] >= _AUTHORITY[old.source]
        and later.fingerprint != earlier.fingerprint
        and (later.parent is None or later.parent != earlier.parent)
    )
