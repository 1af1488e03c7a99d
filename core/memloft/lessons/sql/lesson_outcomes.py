"""How tasks went, and with which lessons."""

import json
from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from memloft.storage.record import Transaction

_IN_SPACE = "coalesce(space, '') = ?"


class Outcome(NamedTuple):
    id: str
    space: str | None
    score: float
    lessons: tuple[str, ...]
    counted: bool = False


def add(transaction: Transaction, outcomes: Iterable[Outcome]) -> None:
    transaction.run_many(
        "INSERT INTO lesson_outcomes (id, space, score, lessons, counted) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        [(*each[:3], json.dumps(each.lessons), int(each.counted)) for each in outcomes],
    )


def every(transaction: Transaction) -> list[Outcome]:
    return _select(transaction, "1 = 1")


def uncounted(transaction: Transaction, space: str | None) -> list[Outcome]:
    return _select(transaction, f"counted = 0 AND {_IN_SPACE}", space or "")


def mark_counted(transaction: Transaction, space: str | None) -> None:
    sql = f"UPDATE lesson_outcomes SET counted = 1 WHERE counted = 0 AND {_IN_SPACE}"
    transaction.run(sql, space or "")


def mean_score(transaction: Transaction, space: str | None) -> float:
    # Not avg(), whose last digit depends on the database and on the order of the rows.
    sql = f"SELECT score FROM lesson_outcomes WHERE {_IN_SPACE}"
    return fmean(transaction.column(sql, space or ""))


def _select(transaction: Transaction, where: str, *parameters: Any) -> list[Outcome]:
    sql = (
        f"SELECT id, space, score, lessons, counted FROM lesson_outcomes WHERE {where} ORDER BY id"
    )
    return [
        Outcome(outcome_id, space, score, tuple(json.loads(lessons)), bool(counted))
        for outcome_id, space, score, lessons, counted in transaction.rows(sql, *parameters)
    ]
