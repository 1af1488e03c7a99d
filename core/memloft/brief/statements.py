"""The current statements that a brief or a profile chooses from."""

from contextlib import suppress
from typing import NamedTuple

from memloft.brief import pins, sql
from memloft.entries import read, rereading
from memloft.errors import StoreError
from memloft.models.embedder import Vectors
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.reader import Label, Reading
from memloft.search.analysis import passage_vectors
from memloft.storage import analyses, entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import Entry

# Of what waits for the reader, so many of the oldest and of the newest are read at once.
_READ_AT_ONCE = 64
_READ_IN_A_HURRY = 16
_LONGEST_CHAIN = 20
_UNREAD = Reading(Label.PASSING, 0.0)


class Statement(NamedTuple):
    """
    Attributes:
        reading: Its label is `PASSING` until it has been read.
        later: What may have replaced it, and must be shown with it; the newest is last.
    """

    entry: Entry
    reading: Reading
    pinned: bool
    vector: Vectors | None
    later: tuple["Statement", ...] = ()


def current(scope: Scope, *, projects: bool) -> list[Statement]:
    """Newest first, and each wording once. Without `projects`, only those that have no space."""
    with scope.read() as transaction:
        waiting = readings.unread(transaction)
    chosen = [*waiting[:_READ_AT_ONCE], *waiting[_READ_AT_ONCE:][-_READ_AT_ONCE:]]
    # A store that cannot be written just now still has a brief.
    with suppress(StoreError):
        rereading.read(
            scope, waiting[-_READ_IN_A_HURRY:] if scope.settings.capture.hurried else chosen
        )
    with scope.read() as transaction:
        vouched_for = _vouched_for(scope, transaction, projects)
        numbers = sql.shortlist(transaction, scope.view(), projects=projects) | vouched_for
        rows = list(entries.by_numbers(transaction, numbers).values())
        known = {each.entry.id: each for each in _statements(scope, transaction, rows, vouched_for)}
        rows.sort(
            key=lambda row: (row.number in vouched_for, row.entry.source == "user", row.entry.at)
        )
        distinct = {
            (row.fingerprint, row.entry.speaker): known[row.entry.id]
            for row in rows
            if not known[row.entry.id].entry.replaced_by and row.entry.at <= scope.now()
        }
        found = [
            each._replace(later=_later(scope, transaction, each, known))
            for each in distinct.values()
        ]
    return sorted(found, key=lambda each: each.entry.at)[::-1]


def _vouched_for(scope: Scope, transaction: Transaction, projects: bool) -> set[int]:
    """Search shows a fact as its message, so a pin on a message stands for its facts, if any."""
    numbers = set()
    for row in pins.pinned(scope, transaction):
        drawn = [each for each in entries.drawn_from(transaction, [row.number]) if not each.noise]
        numbers |= {each.number for each in drawn or [row] if projects or not each.entry.space}
    return numbers


def _statements(
    scope: Scope, transaction: Transaction, rows: list[Row], vouched_for: set[int]
) -> list[Statement]:
    numbers = [row.number for row in rows]
    own, stored = readings.of(transaction, numbers), analyses.by_numbers(transaction, numbers)
    return [
        Statement(
            entry,
            own.get(number) or _UNREAD,
            number in vouched_for,
            None if (passages := passage_vectors(stored[number])) is None else passages[0],
        )
        for number, entry in zip(numbers, read.with_status(scope, transaction, rows), strict=True)
    ]


def _later(
    scope: Scope, transaction: Transaction, statement: Statement, known: dict[str, Statement]
) -> tuple[Statement, ...]:
    chain, entry = [], statement.entry
    for _ in range(_LONGEST_CHAIN):
        later = entry.replaced_by or entry.perhaps_replaced_by
        if (
            later
            and later not in known
            and (row := entries.latest(transaction, later, scope.view()))
        ):
            (known[later],) = _statements(scope, transaction, [row], set())
        if not later or later not in known:
            break
        entry = known[later].entry
        chain += [] if entry.replaced_by else [known[later]]
    return tuple(chain)
