"""Labelled queries, with the signals that Memloft's own search gives their candidates."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path

import numpy as np
from labelled_sets import chats, handbook, notes, unrelated_cues
from numpy.typing import NDArray

from memloft import Loft, Message, Settings
from memloft.evaluation import ChangingFacts, Conversation, read_data_set
from memloft.models.embedder import Embedder, embed
from memloft.search.catalog import Restriction
from memloft.search.index.user_index import Index
from memloft.search.query import Query
from memloft.search.ranking.signals import Signals, measure
from memloft.search.traits import intents
from memloft.storage import entries
from memloft.storage.filters import Selection, View
from memloft.storage.location import open_store

FOLDS = 5
UNRELATED = "unrelated"
_START = datetime(2025, 1, 6, tzinfo=UTC)
_NOTE_COUNTS = (1, 2, 3, 5, 8, 12, 20, 30, 45)
_NOTE_MEMORIES = 45
_HANDBOOK_SIZES = (4, 8, 20)
_CUES_PER_MEMORY = 20
_WANTED = 40
# What a query of the small sets counts for, beside one of a large public set.
_OWN_WEIGHT = 0.4


@dataclass(frozen=True)
class Ask:
    """A query to some users' memories. `evidence` names messages or notes of the first of them."""

    group: str
    fold: int
    users: tuple[str, ...]
    text: str
    evidence: frozenset[str] = frozenset()
    weight: float = _OWN_WEIGHT


@dataclass(frozen=True, eq=False)
class Case:
    ask: Ask
    signals: Signals | None
    is_evidence: NDArray[np.bool_]


def store_all(loft: Loft, data_sets: Sequence[Path]) -> list[Ask]:
    """Fills the store. Asks that share a conversation, or a note's topic, share a fold."""
    asks: list[Ask] = []
    for path in data_sets:
        name, data = path.name.split(".")[0], read_data_set(path)
        if isinstance(data, ChangingFacts):
            asks += _changing_facts(loft, name, data)
        else:
            own = [ask for pair in enumerate(data) for ask in _conversation(loft, name, *pair)]
            # A set with a quarter of the questions counts for half as much.
            asks += [replace(ask, weight=(750 / len(own)) ** 0.5) for ask in own]
    chance = random.Random(0)
    large = sorted({ask.users[0] for ask in asks})
    own = [*_notes(loft, chance), *_chats(loft, chance)]
    # The same small memories again, each searched together with a large one.
    beside = [
        replace(ask, group=f"{ask.group} beside a large memory", users=(*ask.users, user))
        for ask in own
        if ask.group == "chats" or chance.random() < 0.25
        for user in [chance.choice(large)]
    ]
    beside += _beside_notes(loft, own, chance)
    small = sorted({ask.users[0] for ask in own})
    beside += [
        replace(
            ask,
            group="large beside small",
            weight=_OWN_WEIGHT,
            users=(*ask.users, chance.choice(small)),
        )
        for ask in chance.sample(asks, len(asks) // 8)
    ]
    unrelated = [
        Ask(f"{UNRELATED}, {size}", number % FOLDS, (user,), cue)
        for number, cue in enumerate(unrelated_cues())
        for size, users in (("large memory", large), ("small memory", small))
        for user in chance.sample(users, min(4, len(users)))
    ]
    return [*asks, *own, *beside, *unrelated, *_crossed(asks, chance)]


def _beside_notes(loft: Loft, own: Sequence[Ask], chance: random.Random) -> Iterator[Ask]:
    """Chats searched together with a handbook, whose lines must not win for being notes."""
    lines, in_chats = list(enumerate(handbook())), [ask for ask in own if ask.group == "chats"]
    for count in _HANDBOOK_SIZES:
        user = f"handbook {count}"
        for number, line in chance.sample(lines, count):
            loft.memory(user).add(line.text, at=_START)
            users, evidence = (user, *chance.choice(in_chats).users), frozenset([line.text])
            for cue in line.cues:
                yield Ask("handbook beside chats", number % FOLDS, users, cue, evidence)
    for ask in in_chats:
        users = (*ask.users, f"handbook {chance.choice(_HANDBOOK_SIZES)}")
        yield replace(ask, group="chats beside a handbook", users=users)


def _crossed(asks: Sequence[Ask], chance: random.Random) -> Iterator[Ask]:
    """Questions put to a memory of another data set. A few are related by chance."""
    # A request for advice is related to anyone's life.
    factual = [ask for ask in asks if not intents(ask.text)["advice"]]
    for ask in chance.sample(factual, len(factual) // 3):
        if others := [other for other in asks if other.group != ask.group]:
            other = chance.choice(others)
            yield Ask(f"{UNRELATED}, from another set", other.fold, other.users, ask.text)


def _conversation(loft: Loft, name: str, number: int, conversation: Conversation) -> Iterator[Ask]:
    user = f"{name} {number}"
    for session, turns in groupby(conversation.turns, key=lambda turn: turn.session or None):
        loft.memory(user).observe([turn.to_message() for turn in turns], session=session)
    for question in conversation.questions:
        if question.evidence:
            yield Ask(name, number % FOLDS, (user,), question.text, frozenset(question.evidence))


def _changing_facts(loft: Loft, name: str, data: ChangingFacts) -> Iterator[Ask]:
    """The ranker is to find the subject and relation. Which value is newest is not its matter."""
    for hours, statement in enumerate(data.statements):
        loft.memory(name).add(statement, at=_START + timedelta(hours=hours))
    for number, question in enumerate(data.questions):
        asked = set(question.text.lower().strip("?").split())
        answers = [text for text in data.statements if question.answer.lower() in text.lower()]
        if answers:
            answer = max(answers, key=lambda text: len(asked.intersection(text.lower().split())))
            stem = answer[: answer.lower().rindex(question.answer.lower())] or answer
            evidence = frozenset(text for text in data.statements if text.startswith(stem))
            yield Ask(name, number % FOLDS, (name,), question.text, evidence)


def _notes(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    topics = list(enumerate(notes()))
    for number in range(_NOTE_MEMORIES):
        user, count = f"notes {number}", _NOTE_COUNTS[number % len(_NOTE_COUNTS)]
        asks = []
        for topic, choices in chance.sample(topics, count):
            note = chance.choice(choices)
            loft.memory(user).add(note.text, at=_START)
            group = "notes" if note.text.isascii() else "notes in other scripts"
            evidence = frozenset([note.text])
            asks += [Ask(group, topic % FOLDS, (user,), cue, evidence) for cue in note.cues]
        yield from chance.sample(asks, min(len(asks), _CUES_PER_MEMORY))


def _chats(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    every = list(enumerate(chats()))
    for count in (1, 3, 6, 8, 12, len(every)):
        user = f"chats {count}"
        for number, turns in chance.sample(every, count):
            messages = [Message(turn.role, turn.text, id=turn.text, at=_START) for turn in turns]
            loft.memory(user).observe(messages, session=str(number))
            for turn in turns:
                for cue in turn.cues:
                    yield Ask("chats", number % FOLDS, (user,), cue, frozenset([turn.text]))


def measure_all(
    folder: Path, embedder: Embedder, settings: Settings, asks: Sequence[Ask]
) -> list[Case]:
    store = open_store(folder, settings.store)
    records = {user: store.record(user) for user in {user for ask in asks for user in ask.users}}
    indexes = {user: Index(record) for user, record in records.items()}
    labels: dict[tuple[str, int], set[str]] = {}
    restriction = Restriction(View(None, datetime.now(UTC)), Selection())
    cases = []
    for ask in asks:
        speakers = {name for user in ask.users for name in indexes[user].speakers()}
        query = Query.of(
            ask.text, lambda texts: embed(embedder, texts), settings.search, speakers, embedder.name
        )
        signals = measure([indexes[user].search(query, restriction, _WANTED) for user in ask.users])
        if signals is None:
            cases.append(Case(ask, None, np.zeros(0, np.bool_)))
            continue
        user, numbers = ask.users[0], signals.numbers[signals.origins == 0].tolist()
        with records[user].read() as transaction:
            unread = [number for number in numbers if (user, number) not in labels]
            for number, row in entries.by_numbers(transaction, unread).items():
                labels[user, number] = {row.entry.text, *row.entry.message_ids}
        is_evidence = np.zeros(len(signals.numbers), np.bool_)
        is_evidence[: len(numbers)] = [bool(labels[user, n] & ask.evidence) for n in numbers]
        cases.append(Case(ask, signals, is_evidence))
    for record in records.values():
        record.close()
    return cases
