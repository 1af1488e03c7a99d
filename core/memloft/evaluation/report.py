"""The scores of a run: for each question, by kind and overall."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from memloft.evaluation.data import Question


@dataclass(frozen=True)
class Result:
    """One question's score on each measure."""

    question: Question
    scores: dict[str, float]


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
        """Each measure's mean over the questions."""
        return {
            measure: fmean(result.scores[measure] for result in self.results)
            for measure in self.results[0].scores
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
