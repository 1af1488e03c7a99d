"""Symmetric FEVER and HotpotQA as tasks to learn lessons on."""

import os
import re
import string
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from memloft.errors import UsageError, describe
from memloft.evaluation.reader import read_json
from memloft.lessons.values import Task

_VERDICTS = {"SUPPORTS": "true", "REFUTES": "false"}
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


@dataclass(frozen=True)
class TaskSet:
    """`practice` is for drawing and admitting lessons, and `test` only for measuring them."""

    name: str
    practice: list[Task]
    test: list[Task]
    labels: tuple[str, ...]
    answer_tokens: int

    def score(self, task: Task, output: str) -> float:
        """HotpotQA's exact match. For a label, the first label in the output counts."""
        words, wanted = _words(output), _words(task.answer)
        if task.answer in self.labels:
            words = [word for word in words if word in self.labels][:1]
        return float(words == wanted)


class _Claim(BaseModel):
    claim: str
    evidence: str
    label: str

    def task(self) -> Task:
        if (verdict := _VERDICTS.get(self.label.strip().upper())) is None:
            raise ValueError(f"The label {self.label!r:.40} is neither SUPPORTS nor REFUTES")
        question = f"Claim: {self.claim}\nIs the claim true or false? Answer in one word."
        return Task(f"Evidence: {self.evidence}\n{question}", verdict)


class _Paragraphs(BaseModel):
    title: list[str]
    sentences: list[list[str]]


class _Support(BaseModel):
    title: list[str]
    sent_id: list[int]


class _Question(BaseModel):
    question: str
    answer: str
    context: _Paragraphs
    supporting_facts: _Support

    def task(self) -> Task:
        paragraphs = dict(zip(self.context.title, self.context.sentences, strict=True))
        wanted = zip(self.supporting_facts.title, self.supporting_facts.sent_id, strict=True)
        facts = [each.strip() for name, at in wanted for each in paragraphs.get(name, [])[at:][:1]]
        question = f"Question: {self.question}\nAnswer in a few words."
        return Task(f"Facts: {' '.join(facts)}\n{question}", self.answer)


class _Splits(BaseModel):
    dev: list[dict[str, object]]
    test: list[dict[str, object]]


def read_task_set(path: str | os.PathLike[str]) -> TaskSet:
    """Reads `dev` and `test` lists of FEVER claims or HotpotQA questions, gzipped if `.gz`."""
    path = Path(path)
    try:
        splits = _Splits.model_validate(read_json(path))
        claims = any("claim" in item for item in splits.dev[:1])
        shape = _Claim if claims else _Question
        practice, test = (
            [shape.model_validate(item).task() for item in items]
            for items in (splits.dev, splits.test)
        )
    except ValueError as error:
        reason = f"{describe(error)}." if isinstance(error, ValidationError) else error
        raise UsageError(f"{path} holds neither FEVER nor HotpotQA. {reason}") from None
    name = path.name.partition(".")[0]
    if claims:
        return TaskSet(name, practice, test, tuple(_VERDICTS.values()), answer_tokens=6)
    return TaskSet(name, practice, test, ("yes", "no"), answer_tokens=8)


def _words(text: str) -> list[str]:
    return re.sub(r"\b(?:a|an|the)\b", " ", text.lower().translate(_NO_PUNCTUATION)).split()
