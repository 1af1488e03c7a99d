"""The scores of a run on lives."""

from dataclasses import dataclass
from typing import Any

MEASURES = (
    "facts kept",
    "non-facts left out",
    "retirements right",
    "changes caught",
    "stale not alone",
    "needed arrives",
    "lines relevant",
    "harmful left out",
    "brief complete",
    "brief clean",
)


@dataclass(frozen=True)
class Verdict:
    """Whether one measure holds for one turn, line or string of a life.

    Attributes:
        life: The life's id.
        about: The text that was judged.
        probe: The probe's text, for a measure of what a probe is shown.
    """

    life: str
    measure: str
    holds: bool
    about: str
    probe: str | None = None


@dataclass(frozen=True)
class LivesReport:
    """What `score_lives` found."""

    verdicts: list[Verdict]

    @property
    def counts(self) -> dict[str, tuple[int, int]]:
        """For each measure, how many of its verdicts hold, and how many there are."""
        held = {name: [v.holds for v in self.verdicts if v.measure == name] for name in MEASURES}
        return {name: (sum(each), len(each)) for name, each in held.items()}

    @property
    def scores(self) -> dict[str, float | None]:
        """Each measure's share over all lives together. None if it had nothing to judge."""
        return {name: right / of if of else None for name, (right, of) in self.counts.items()}

    @property
    def faults(self) -> list[Verdict]:
        """The verdicts that do not hold, by measure."""
        failed = (verdict for verdict in self.verdicts if not verdict.holds)
        return sorted(failed, key=lambda verdict: MEASURES.index(verdict.measure))

    def to_dict(self) -> dict[str, Any]:
        """The scores and counts as JSON values."""
        counts = {name: {"right": right, "of": of} for name, (right, of) in self.counts.items()}
        return {"scores": self.scores, "counts": counts}
