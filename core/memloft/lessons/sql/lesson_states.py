"""Each lesson's status and weight, and the cues by which an active one is found."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from memloft.storage.filters import View, condition
from memloft.storage.record import Transaction


class State(NamedTuple):
    status: str
    weight: float = 0.0
    merged_into: str | None = None


class Cue(NamedTuple):
    package: str
    lesson: str
    weight: float
    vector: bytes | None


def every(transaction: Transaction) -> dict[str, State]:
    sql = "SELECT id, status, weight, merged_into FROM lesson_states ORDER BY id"
    return {lesson_id: State(*rest) for lesson_id, *rest in transaction.rows(sql)}


def put(transaction: Transaction, states: Mapping[str, State]) -> None:
    transaction.run_many("DELETE FROM lesson_states WHERE id = ?", zip(states))
    transaction.run_many(
        "INSERT INTO lesson_states (id, status, weight, merged_into) VALUES (?, ?, ?, ?)",
        [(lesson_id, *state) for lesson_id, state in states.items()],
    )


def remove(transaction: Transaction, ids: Sequence[str]) -> None:
    transaction.run_many("DELETE FROM lesson_states WHERE id = ?", zip(ids))
    transaction.run_many("DELETE FROM lesson_cues WHERE package = ?", zip(ids))


def cues(transaction: Transaction, view: View) -> list[Cue]:
    """The cues of the lessons whose entries this view sees."""
    where, parameters = condition(view)
    sql = (
        "SELECT package, lesson, weight, vector FROM lesson_cues"
        " JOIN lesson_states ON lesson_states.id = lesson WHERE EXISTS"
        f" (SELECT 1 FROM entries WHERE entries.id = lesson AND {where}) ORDER BY package"
    )
    return [Cue(*row) for row in transaction.rows(sql, *parameters)]


def add_cues(transaction: Transaction, lesson_id: str, packages: Iterable[str]) -> None:
    sql = "INSERT INTO lesson_cues (package, lesson) VALUES (?, ?) ON CONFLICT DO NOTHING"
    transaction.run_many(sql, [(package, lesson_id) for package in packages])


def fill_cues(transaction: Transaction, vectors: Mapping[str, bytes]) -> None:
    sql = "UPDATE lesson_cues SET vector = ? WHERE package = ?"
    transaction.run_many(sql, [(vector, package) for package, vector in vectors.items()])


def remove_cues(transaction: Transaction, lesson_id: str) -> None:
    transaction.run("DELETE FROM lesson_cues WHERE lesson = ?", lesson_id)


def drop_vectors(transaction: Transaction) -> None:
    transaction.run("UPDATE lesson_cues SET vector = NULL")
