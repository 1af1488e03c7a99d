"""Fills a store with every labelled set, and lists the queries to put to it."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from pathlib import Path

from fitting.ranker import lived
from fitting.ranker.cases import FOLDS, OWN_WEIGHT, START, UNRELATED, Ask
from fitting.ranker.labelled_sets import chats, handbook, notes, unrelated_cues
from memloft import Loft, Message
from memloft.evaluation import ChangingFacts, Conversation, read_data_set
from memloft.search.traits import intents

_NOTE_COUNTS = (1, 2, 3, 5, 8, 12, 20, 30, 45)
_NOTE_MEMORIES = 45
_HANDBOOK_SIZES = (4, 8, 20)
_CUES_PER_MEMORY = 20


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
            weight=OWN_WEIGHT,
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
    more = [*_after_old_answers(loft), *lived.probes(loft), *lived.associations(loft, chance)]
    more += lived.common_requests(loft, random.Random(0))
    more += lived.young_probes(loft, random.Random(0))
    return [*asks, *own, *beside, *unrelated, *_crossed(asks, chance), *more]


def _beside_notes(loft: Loft, own: Sequence[Ask], chance: random.Random) -> Iterator[Ask]:
    """Chats searched together with a handbook, whose lines must not win for being notes."""
    lines, in_chats = list(enumerate(handbook())), [ask for ask in own if ask.group == "chats"]
    for count in _HANDBOOK_SIZES:
        user = f"handbook {count}"
        for number, line in chance.sample(lines, count):
            loft.memory(user).add(line.text, at=START)
            users, evidence = (user, *chance.choice(in_chats).users), frozenset([line.text])
            for cue in line.cues:
                yield Ask("handbook beside chats", number % FOLDS, users, cue, evidence)
    for ask in in_chats:
        users = (*ask.users, f"handbook {chance.choice(_HANDBOOK_SIZES)}")
        yield replace(ask, group="chats beside a handbook", users=users)


def _after_old_answers(loft: Loft) -> Iterator[Ask]:
    """The assistant once answered with another number than the handbook has, which must lead."""
    users = ("handbook", "old answers")
    for number, line in enumerate(handbook()):
        loft.memory(users[0]).add(line.text, at=START)
        wrong = re.sub(r"\d+|\b(?:two|three|four|five)\b", "90", line.text)
        if wrong != line.text:
            turns = [Message("user", line.cues[0], at=START), Message("assistant", wrong, at=START)]
            loft.memory(users[1]).observe(turns, session=str(number))
            for cue in line.cues:
                yield Ask(
                    "handbook after an old answer",
                    number % FOLDS,
                    users,
                    cue,
                    frozenset([line.text]),
                    1,
                )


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
        loft.memory(name).add(statement, at=START + timedelta(hours=hours))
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
            loft.memory(user).add(note.text, at=START)
            group = "notes" if note.text.isascii() else "notes in other scripts"
            evidence = frozenset([note.text])
            asks += [Ask(group, topic % FOLDS, (user,), cue, evidence) for cue in note.cues]
        yield from chance.sample(asks, min(len(asks), _CUES_PER_MEMORY))


def _chats(loft: Loft, chance: random.Random) -> Iterator[Ask]:
    every = list(enumerate(chats()))
    for count in (1, 3, 6, 8, 12, len(every)):
        user = f"chats {count}"
        for number, turns in chance.sample(every, count):
            messages = [Message(turn.role, turn.text, id=turn.text, at=START) for turn in turns]
            loft.memory(user).observe(messages, session=str(number))
            for turn in turns:
                for cue in turn.cues:
                    yield Ask("chats", number % FOLDS, (user,), cue, frozenset([turn.text]))
