"""The texts that are stored and asked."""

import random
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from memloft import Message
from memloft.evaluation import read_data_set

_NAMES = ["Ana", "Bo", "Chidi", "Dara", "Emil", "Farah", "Goran", "Hana", "Ivo", "Jun", "Kofi"]
_STATEMENTS = [
    "{name}'s parcel {number} arrived at the depot on Tuesday.",
    "I borrowed {number} euros from {name} for the concert tickets.",
    "The {name} service listens on port {number}.",
    "My favourite walk with {name} is route {number} along the river.",
]


class Corpus(NamedTuple):
    sessions: dict[str, list[Message]]
    questions: list[str]

    @property
    def messages(self) -> list[Message]:
        return [message for session in self.sessions.values() for message in session]


def read(files: Sequence[Path], most: int | None = None) -> Corpus:
    """The first messages of the files, and their conversations' questions in a fixed shuffle."""
    turns, questions = [], []
    for file in files:
        for conversation in read_data_set(file):
            if most is None or len(turns) < most:
                turns += [
                    (f"{file.name} {conversation.id} {t.session}", t) for t in conversation.turns
                ]
                questions += [question.text for question in conversation.questions]
    if most and len(turns) < most:
        sys.exit(f"The files hold {len(turns)} messages, and {most} are needed. Give more files.")
    sessions: dict[str, list[Message]] = {}
    for name, own in groupby(turns[:most], key=lambda each: each[0]):
        sessions.setdefault(name, []).extend(turn.to_message() for _, turn in own)
    random.Random(0).shuffle(questions)
    return Corpus(sessions, questions)


def statements(count: int) -> list[str]:
    """New facts to add, which differ from run to run so that a kept store has not seen them."""
    return [
        _STATEMENTS[n % len(_STATEMENTS)].format(name=random.choice(_NAMES), number=number)
        for n, number in enumerate(random.sample(range(1_000, 65_000), count))
    ]
