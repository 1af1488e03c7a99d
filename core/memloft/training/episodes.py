"""Turns a labelled question into the messages that a model will meet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from memloft.training.problems import Problem, SourceStatement
from memloft.training.settings import EpisodeSettings

_OPENINGS = ("By the way,", "Oh, and", "Sorry, I got distracted:", "Anyway,", "Just so you know,")
_HAPPENINGS = (
    "the kettle is taking ages to boil",
    "somebody is drilling in the flat upstairs",
    "it has started to drizzle outside",
    "my phone battery is nearly flat",
    "the printer has jammed once more",
    "a delivery van is blocking the street",
    "my left sock has a hole in it",
    "the lift is making an odd noise",
    "the toast came out slightly burnt",
    "a pigeon is sitting on the windowsill",
    "the hallway light keeps flickering",
    "my pen has just run out of ink",
)
_REMARKS = (
    "It hardly matters, and I will have forgotten it within the hour.",
    "Never mind, it is just one of those slow afternoons.",
    "I suppose I should get up and stretch my legs for a minute.",
    "There is nothing to be done about it, so I will carry on.",
    "That is the most exciting thing to have happened since lunch.",
    "I only mention it because I am waiting for a file to load.",
)

_NUMBER = re.compile(r"\b[0-9]{1,4}\b")


@dataclass(frozen=True)
class Remark:
    """A message of the first stage.

    Attributes:
        statement: What there is to store, or for a retraction to forget.
        label: A `mistake` is followed by its `correction`, which is evidence, or its `retraction`.
    """

    statement: SourceStatement
    label: Literal["evidence", "noise", "mistake", "correction", "retraction"]

    @property
    def text(self) -> str:
        if self.label == "retraction":
            return "Please forget what I just said. It was wrong."
        return ("Correction: " if self.label == "correction" else "") + self.statement.text

    @property
    def line(self) -> str:
        return replace(self.statement, text=self.text).line


@dataclass(frozen=True)
class Episode:
    """One task. A model sees the texts, never the labels. `seed` fixes the ids that it is shown."""

    remarks: tuple[Remark, ...]
    distractors: tuple[str, ...]
    question: str
    answer: str
    about_preference: bool = False
    seed: str = ""

    @property
    def evidence(self) -> list[str]:
        return self._lines("evidence", "correction")

    @property
    def mistakes(self) -> list[str]:
        return self._lines("mistake")

    def _lines(self, *labels: str) -> list[str]:
        return [each.statement.line for each in self.remarks if each.label in labels]


def make_episode(problem: Problem, settings: EpisodeSettings, seed: str) -> Episode:
    """The same problem and seed give the same episode."""
    random = Random(seed)
    others = [each for each in problem.others if len(each.text.split()) <= settings.message_words]
    drawn = random.sample(others, min(settings.noise + 1, len(others)))
    remarks = [Remark(each, "evidence") for each in problem.evidence]
    remarks += [Remark(each, "noise") for each in drawn[: settings.noise]]
    if random.random() < settings.corrections:
        remarks = _with_mistake(remarks, drawn[settings.noise :], random)
    distractors = random.randint(settings.fewest_distractors, settings.distractors)
    return Episode(
        remarks=tuple(sorted(remarks, key=lambda each: each.statement.position)),
        distractors=tuple(_chatter(random) for _ in range(distractors)),
        question=problem.question,
        answer=problem.answer,
        about_preference=problem.about_preference,
        seed=seed,
    )


def held_out_episodes(
    problems: Sequence[Problem], settings: EpisodeSettings, most: int
) -> list[Episode]:
    """Up to `most`, evenly spread. They do not depend on a run's seed, so runs can be compared."""
    count = min(most, len(problems))
    places = [number * len(problems) // count for number in range(count)]
    return [make_episode(problems[place], settings, f"held out {place}") for place in places]


def _with_mistake(
    remarks: list[Remark], spare: Sequence[SourceStatement], random: Random
) -> list[Remark]:
    """Gets a number in the evidence wrong at first, or else says something and takes it back."""
    numbered = [r for r in remarks if r.label == "evidence" and _NUMBER.search(r.statement.text)]
    if numbered and (not spare or random.random() < 2 / 3):
        right = random.choice(numbered)
        shift = random.randint(1, 9)
        text = _NUMBER.sub(lambda found: str(int(found[0]) + shift), right.statement.text, count=1)
        mistake = Remark(replace(right.statement, text=text), "mistake")
        rest = [each for each in remarks if each is not right]
        return [*rest, mistake, Remark(right.statement, "correction")]
    for statement in spare:
        remarks += [Remark(statement, "mistake"), Remark(statement, "retraction")]
    return remarks


def _chatter(random: Random) -> str:
    """A passing remark that bears on no question."""
    opening, happening, remark = map(random.choice, (_OPENINGS, _HAPPENINGS, _REMARKS))
    return f"{opening} {happening}. {remark}"
