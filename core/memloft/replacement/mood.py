"""Whether a sentence says what is so, or only asks, wishes or plans."""

import re
from functools import lru_cache

from memloft.text.sentences import split_sentences

_ASKS = re.compile(
    r"""^\W*(?:
        (?:what|where|when|who|which|why|how)\s+(?:do|does|did|are|should|would|can|could|about|if)
        | (?:can|could|would|should|shall|do|does|did)\s+(?:you|i|we)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_UNREAL = re.compile(
    r"""\b(?:
        wish(?:es)?|hop(?:e|es|ing)|might|maybe|perhaps|someday|tempted|dream(?:s|ing)?\s+of
        | (?:thinking|thought|talking)\s+(?:about|of)|consider(?:s|ing)|wonder(?:s|ing)?
        | plan(?:s|ning)\s+(?:to|on)|(?:i|we)\s+(?:(?:plan|want|intend)\s+to|may|should|could)
        | (?:would|['’]d)\s+(?:like|love)|if\s+(?:i|we)|imagine|suppose
        | one\s+day(?!\s+(?:a|per|on|in|of)\b)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_CLAUSE_BREAK = re.compile(r"[,;:.!—–]\s|\s-\s|—|\b(?:and|but|so|because)\b")
_CONDITION = re.compile(r"\W*(?:if|imagine|suppose)\b", re.IGNORECASE)
# A capitalised word inside a sentence, or a run of them at its start, is part of a name.
_NAME = re.compile(
    r"(?:(?<=[\w,] )|^(?!If |Maybe )(?=\w+ (?!I\b)[A-Z]))(?!I\b)[A-Z][a-z]+(?:\?(?= [a-z]))?"
)


# A new statement is compared with each of its rivals in turn.
@lru_cache(maxsize=256)
def asserts(text: str) -> bool:
    """False if the whole text is a question, wish or plan. One clause of fact is enough."""
    return any(map(_sentence_asserts, split_sentences(_without_names(text))))


def _sentence_asserts(sentence: str) -> bool:
    if _ASKS.match(sentence) or _CONDITION.match(sentence):
        return False
    clauses = _CLAUSE_BREAK.split(sentence)
    if sentence.endswith(("?", "？")):
        clauses.pop()
    facts = [clause for clause in clauses if not _UNREAL.search(clause)]
    # A lone word beside a wish or a question is an opener: "Honestly, I wish…".
    return any(len(clause.split()) > 1 for clause in facts) or not is_hedged(sentence)


def is_hedged(text: str) -> bool:
    """True if any part of the text is a question, wish or plan."""
    text = _without_names(text)
    return "?" in text or "？" in text or bool(_UNREAL.search(text))


def _without_names(text: str) -> str:
    """So that "Hope Larsen" is no wish, and "Who Goes There?" no question."""
    return _NAME.sub("Name", text)
