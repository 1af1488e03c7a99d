"""The durable queue of LLM work."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias

from memloft.storage.encoding import to_micros
from memloft.storage.record import Transaction, marks

Kind: TypeAlias = Literal["review", "judge", "promote"]


class Job(NamedTuple):
    """Times are in microseconds. `attempts` are the calls that may have been paid for."""

    kind: Kind
    subject: int
    created: int
    failures: int = 0
    retry_at: int = 0
    leased_until: int = 0
    attempts: int = 0


_COLUMNS = ", ".join(Job._fields)
_GIVEN_UP = "WHERE attempts >= ? AND leased_until <= ?"


def add(transaction: Transaction, kind: Kind, subjects: Iterable[int], now: datetime) -> None:
    sql = f"INSERT INTO jobs ({_COLUMNS}) VALUES ({marks(Job._fields)}) ON CONFLICT DO NOTHING"
    transaction.run_many(sql, [Job(kind, subject, to_micros(now)) for subject in subjects])


def free(
    transaction: Transaction,
    kind: Kind,
    now: datetime,
    *,
    after: int,
    most: int,
    rested: bool,
    attempts: int,
) -> list[Job]:
    """Jobs that nobody is working on, in order, from the one whose subject follows `after`.

    With `rested`, those whose pause after a failure has not ended are left out. So are all that
    have had their `attempts`.
    """
    sql = (
        f"SELECT {_COLUMNS} FROM jobs WHERE kind = ? AND subject > ? AND leased_until <= ?"
        " AND retry_at <= ? AND attempts < ? ORDER BY subject LIMIT ?"
    )
    retry_by = to_micros(now if rested else datetime.max.replace(tzinfo=UTC))
    rows = transaction.rows(sql, kind, after, to_micros(now), retry_by, attempts, most)
    return [Job(*row) for row in rows]


def unchanged(transaction: Transaction, jobs: Iterable[Job]) -> bool:
    """Whether nobody has finished, taken over or erased any of these."""
    sql = f"SELECT {_COLUMNS} FROM jobs WHERE kind = ? AND subject = ?"
    return all([job] == [Job(*row) for row in transaction.rows(sql, *job[:2])] for job in jobs)


def update(transaction: Transaction, jobs: Iterable[Job]) -> None:
    transaction.run_many(
        "UPDATE jobs SET failures = ?, retry_at = ?, leased_until = ?, attempts = ?"
        " WHERE kind = ? AND subject = ?",
        [(*job[3:], *job[:2]) for job in jobs],
    )


def remove(transaction: Transaction, jobs: Iterable[Job]) -> None:
    transaction.run_many("DELETE FROM jobs WHERE kind = ? AND subject = ?", [j[:2] for j in jobs])


def count(transaction: Transaction) -> int:
    return int(transaction.value("SELECT count(*) FROM jobs"))


def count_given_up(transaction: Transaction, now: datetime, attempts: int) -> int:
    return int(
        transaction.value(f"SELECT count(*) FROM jobs {_GIVEN_UP}", attempts, to_micros(now))
    )


def revive(transaction: Transaction, now: datetime, attempts: int) -> None:
    """Gives their attempts back to the jobs that were given up."""
    transaction.run(f"UPDATE jobs SET attempts = 0 {_GIVEN_UP}", attempts, to_micros(now))


def subjects(transaction: Transaction, kind: str) -> set[int]:
    return set(transaction.column("SELECT subject FROM jobs WHERE kind = ?", kind))
