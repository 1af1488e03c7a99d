"""Turns a labelled question into the messages that a model will meet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from memloft.training.problems import Problem, SourceStatement
from memloft.training.settings import EpisodeSettings

NO_ANSWER = "I don't know."
_NUMBER = re.compile(r"\b[0-9]{1,4}\b")
_EMPTY_STORE_SHARE = 0.25


@dataclass(frozen=True)
class Remark:
    """A message of the first stage.

    Attributes:
        statement: What there is to store, or for a retraction to forget.
        label: A `fact` is worth storing, though the question does not need it, and `noise` is not.
            A `mistake` is followed by its `correction`, which is evidence, or its `retraction`.
    """

    statement: SourceStatement
    label: Literal["evidence", "fact", "noise", "mistake", "correction", "retraction"]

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
    """One task. A model sees the texts, never the labels.

    Attributes:
        seed: Fixes the ids that the model is shown.
        withheld: AgeMem leaves the evidence unsaid, so that the question has no answer.
    """

    remarks: tuple[Remark, ...]
    distractors: tuple[str, ...]
    question: str
    answer: str
    about_preference: bool = False
    seed: str = ""
    withheld: bool = False

    @property
    def evidence(self) -> list[str]:
        return self._lines("evidence", "correction")

    @property
    def lasting(self) -> list[str]:
        """All that should be in the store at the end."""
        return self._lines("evidence", "correction", "fact")

    @property
    def mistakes(self) -> list[str]:
        return self._lines("mistake")

    def without_evidence(self) -> "Episode":
        """The question has no answer, since its evidence is never said. At times no fact is."""
        said = ("noise",) if Random(self.seed).random() < _EMPTY_STORE_SHARE else ("noise", "fact")
        remarks = tuple(each for each in self.remarks if each.label in said)
        return replace(self, remarks=remarks, answer=NO_ANSWER)

    def _lines(self, *labels: str) -> list[str]:
        return [each.statement.line for each in self.remarks if each.label in labels]


def make_episode(problem: Problem, settings: EpisodeSettings, seed: str) -> Episode:
    """The same problem and seed give the same episode."""
    random = Random(seed)

    def draw(statements: Sequence[SourceStatement], count: int) -> list[SourceStatement]:
        short = [each for each in statements if len(each.text.split()) <= settings.message_words]
        return random.sample(short, min(count, len(short)))

    distractors = random.randint(settings.fewest_distractors, settings.distractors)
    talk = draw(problem.others, settings.noise + distractors)
    facts = draw(problem.facts, settings.facts + 1)
    remarks = [Remark(each, "evidence") for each in problem.evidence]
    remarks += [Remark(each, "fact") for each in facts[: settings.facts]]
    remarks += [Remark(each, "noise") for each in talk[distractors:]]
    if random.random() < settings.corrections:
        remarks = _with_mistake(remarks, facts[settings.facts :], random)
    return Episode(
        remarks=tuple(sorted(remarks, key=lambda each: each.statement.position)),
        distractors=tuple(each.line for each in talk[:distractors]),
        question=problem.question,
        answer=problem.answer,
        about_preference=problem.about_preference,
        seed=seed,
        withheld=random.random() < settings.unanswerable,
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
