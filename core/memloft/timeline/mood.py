"""Whether a sentence says what is so, or only asks, wishes or plans."""

import re

_ASKS = re.compile(
    r"""^\W*(?:
        (?:what|where|when|who|which|why|how)\s+(?:do|does|did|are|should|would|can|could|about|if)
        | (?:can|could|would|should|shall|do|does|did)\s+(?:you|i|we)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_UNREAL = re.compile(
    r"""\b(?:
        wish(?:es)?|hop(?:e|es|ing)|might|maybe|perhaps|someday|one\s+day|tempted|dream(?:s|ing)?\s+of
        | (?:thinking|thought|talking)\s+(?:about|of)|consider(?:s|ing)|wonder(?:s|ing)?
        | plan(?:s|ning)\s+(?:to|on)|(?:i|we)\s+(?:plan|want|intend|may|should|could)
        | (?:would|['’]d)\s+(?:like|love)|if\s+(?:i|we)|imagine|suppose
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_CLAUSE_BREAK = re.compile(r"[,;:.!—–]\s|\s-\s|—|\b(?:and|but|so|because)\b")
_CONDITION = re.compile(r"\W*(?:if|imagine|suppose)\b", re.IGNORECASE)


def asserts(text: str) -> bool:
    """False if the whole text is a question, wish or plan. One clause of fact is enough."""
    if _ASKS.match(text) or _CONDITION.match(text):
        return False
    clauses = _CLAUSE_BREAK.split(text)
    if text.rstrip().endswith(("?", "？")):
        clauses.pop()
    return any(len(clause.split()) > 1 and not _UNREAL.search(clause) for clause in clauses)


def is_hedged(text: str) -> bool:
    """True if any part of the text is a question, wish or plan."""
    return "?" in text or bool(_UNREAL.search(text))
