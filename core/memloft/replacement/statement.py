"""What is compared, and what a comparison can find."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True, slots=True)
class Statement:
    """One sentence or short note. "I", "my" and "we" mean `speaker`, or the user if it is None."""

    text: str
    speaker: str | None = None


class Verdict(Enum):
    REPLACES = "replaces"
    """The earlier statement no longer holds."""

    PERHAPS = "perhaps"
    """The earlier statement says more than the part that has changed."""

    COEXISTS = "coexists"
    """One subject and relation with two values, which may both hold. The newer is shown first.

    As with `UNSURE`, the pair model may yet find a replacement.
    """

    KEEPS = "keeps"
    """Compatible, or about another subject."""

    UNSURE = "unsure"
