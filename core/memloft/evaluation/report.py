"""The scores of a run: for each question, by kind and overall."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from memloft.evaluation.data import Question


@dataclass(frozen=True)
class Result:
    """One question's score on each measure.

    Attributes:
        found: The ids of the messages that were retrieved, best first.
        prediction: The LLM's answer, if it was asked.
    """

    question: Question
    scores: dict[str, float]
    found: tuple[str, ...] = ()
    prediction: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """The question and its result as JSON values."""
        outcome = {"found": self.found, "prediction": self.prediction, "scores": self.scores}
        return self.question.model_dump(mode="json") | outcome


@dataclass(frozen=True)
class Report:
    """What `evaluate` found.

    Attributes:
        skipped: How many questions had no evidence, or no answer, to be scored against.
    """

    results: list[Result]
    skipped: int = 0

    @property
    def scores(self) -> dict[str, float]:
        """Each measure's mean over the questions that it applies to."""
        every = [result.scores for result in self.results]
        return {
            measure: fmean(scores[measure] for scores in every if measure in scores)
            for measure in dict.fromkeys(measure for scores in every for measure in scores)
        }

    def by_kind(self) -> dict[str, "Report"]:
        """A report for each kind of question. Questions without a kind are in none."""
        kinds = sorted({result.question.kind for result in self.results} - {""})
        return {
            kind: Report([result for result in self.results if result.question.kind == kind])
            for kind in kinds
        }

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON values."""
        return {
            "questions": len(self.results),
            "skipped": self.skipped,
            "scores": self.scores,
            "by_kind": {
                kind: {"questions": len(part.results), "scores": part.scores}
                for kind, part in self.by_kind().items()
            },
        }
