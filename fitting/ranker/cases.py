"""Labelled queries, with the signals that Memloft's own search gives their candidates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memloft import Settings
from memloft.models.embedder import Embedder, embed
from memloft.search.catalog import Restriction
from memloft.search.index.user_index import Index
from memloft.search.query import Query
from memloft.search.ranking.signals import Signals, measure
from memloft.storage import entries
from memloft.storage.filters import Selection, View
from memloft.storage.location import open_store

FOLDS = 5
UNRELATED = "unrelated"
FULLY_LABELLED = ("notes", "handbook beside chats", "common requests")
START = datetime(2025, 1, 6, tzinfo=UTC)
# What a query of the small sets counts for, beside one of a large public set.
OWN_WEIGHT = 0.4
_WANTED = 40


@dataclass(frozen=True)
class Ask:
    """A query to some users' memories. `evidence` names messages or notes of the first of them.

    So do `fine`, which are relevant but not needed, and `never`, which would do harm.
    """

    group: str
    fold: int
    users: tuple[str, ...]
    text: str
    evidence: frozenset[str] = frozenset()
    weight: float = OWN_WEIGHT
    fine: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    space: str | None = None
    now: datetime = datetime(2027, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, eq=False)
class Case:
    ask: Ask
    signals: Signals | None
    is_evidence: NDArray[np.bool_]
    is_fine: NDArray[np.bool_]


def measure_all(
    folder: Path, embedder: Embedder, settings: Settings, asks: Sequence[Ask]
) -> list[Case]:
    store = open_store(folder, settings.store)
    records = {user: store.record(user) for user in {user for ask in asks for user in ask.users}}
    indexes = {user: Index(record) for user, record in records.items()}
    labels: dict[tuple[str, int], set[str]] = {}
    cases = []
    for ask in asks:
        restriction = Restriction(View(ask.space, ask.now), Selection())
        speakers = {name for user in ask.users for name in indexes[user].speakers()}
        query = Query.of(
            ask.text, lambda texts: embed(embedder, texts), settings.search, speakers, embedder.name
        )
        signals = measure([indexes[user].search(query, restriction, _WANTED) for user in ask.users])
        if signals is None:
            cases.append(Case(ask, None, *np.zeros((2, 0), np.bool_)))
            continue
        user, numbers = ask.users[0], signals.numbers[signals.origins == 0].tolist()
        with records[user].read() as transaction:
            unread = [number for number in numbers if (user, number) not in labels]
            for number, row in entries.by_numbers(transaction, unread).items():
                labels[user, number] = {row.entry.text, *row.entry.message_ids}
        is_evidence, is_fine = np.zeros((2, len(signals.numbers)), np.bool_)
        is_fine[: len(numbers)] = [bool(labels[user, n] & ask.fine) for n in numbers]
        is_evidence[: len(numbers)] = [bool(labels[user, n] & ask.evidence) for n in numbers]
        cases.append(Case(ask, signals, is_evidence, is_fine & ~is_evidence))
    for record in records.values():
        record.close()
    return cases
