"""HotpotQA's questions, in its authors' layout or in that of Hugging Face."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import field_validator, model_validator

from memloft.evaluation.data import Record, Words
from memloft.training.problems import Problem, SourceStatement


class HotpotQuestion(Record):
    question: Words
    answer: Words
    supporting_facts: list[tuple[str, int]]
    context: list[tuple[str, list[str]]]

    @field_validator("supporting_facts", "context", mode="before")
    @classmethod
    def _columns_as_rows(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        columns = {key.strip().lower(): column for key, column in value.items()}
        titles = columns.get("title")
        others = columns.get("sent_id", columns.get("sentences"))
        if not (isinstance(titles, list) and isinstance(others, list)) or (
            len(titles) != len(others)
        ):
            raise ValueError('It needs "title", and "sent_id" or "sentences", as equal lists.')
        return list(zip(titles, others, strict=True))

    @model_validator(mode="after")
    def _facts_name_paragraphs(self) -> Self:
        titles = {title for title, _ in self.context}
        if unknown := [title for title, _ in self.supporting_facts if title not in titles]:
            raise ValueError(f"A supporting fact names {unknown[0]!r:.80}, which no paragraph has.")
        return self

    def to_problem(self, small_talk: Sequence[SourceStatement]) -> Problem:
        """A few published sentence numbers lie past their paragraph's end. Those name nothing."""
        evidence: list[SourceStatement] = []
        facts: list[SourceStatement] = []
        supporting = {title for title, _ in self.supporting_facts}
        for title, sentences in self.context:
            subject = title.partition(" (")[0]
            for number, sentence in enumerate(sentences):
                text = " ".join(sentence.split())
                # Past a paragraph's first sentence, its subject is often only "it" or "she".
                named = text if number == 0 or subject in text else f"{subject}: {text}"
                statement = SourceStatement(named, len(evidence) + len(facts))
                if text and (title, number) in self.supporting_facts:
                    evidence.append(statement)
                elif text and title not in supporting:
                    facts.append(statement)
        question = " ".join(self.question.split())
        return Problem(question, self.answer.strip(), evidence, small_talk, facts=facts)
