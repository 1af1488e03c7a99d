"""Short-term memory: which messages make a page, and which pages make a dialogue chain."""

import re
from collections.abc import Sequence
from datetime import timedelta

from memloft.search.terms import terms
from memloft.types import Entry

_SAME_TOPIC_COSINE = 0.35
_LONGEST_PAUSE = timedelta(hours=1)
_FEW_TERMS = 3
_POINTS_BACK = re.compile(
    r"\b(?:it|that|those|them|these|this one|the same|again|instead|continue|carry on|go on)\b"
    r"|^\W*(?:and|but|so|why(?=\W*$)|what about|how about)\b",
    re.IGNORECASE,
)
_ASKS_WHERE_WE_WERE = re.compile(
    r"\bwhere (?:were|did) we\b|\b(?:left|leave) off\b|\bour (?:last|previous) (?:chat"
    r"|conversation)"
    r"|\bwhat (?:did|were|was|have) (?:we|i) (?:just |last )?(?:been )?"
    r"(?:say|said|saying|discuss\w*|talk\w*|working on|doing)\W*(?:about\W*)?"
    r"(?:last time|earlier|just now|recently|before)?\W*$",
    re.IGNORECASE,
)


def answers(message: Entry, page: Sequence[Entry]) -> bool:
    """Whether a message is the response on the page before it, and not the start of a new one."""
    if message.source != "user":
        return True
    # Where two people talk, both are users.
    return len(page) == 1 and page[0].source == "user" and page[0].speaker != message.speaker


def continues(message: Entry, previous: Entry, cosine: float) -> bool:
    """Whether the page that opens with `message` goes on with the chain of the page before."""
    if abs(message.at - previous.at) > _LONGEST_PAUSE:
        return False
    return cosine >= _SAME_TOPIC_COSINE or leans_on_context(message.text)


def leans_on_context(text: str) -> bool:
    """Whether a text cannot be understood without what was said just before."""
    return bool(_POINTS_BACK.search(text)) and len(terms(text)) <= _FEW_TERMS


def asks_where_we_were(text: str) -> bool:
    return bool(_ASKS_WHERE_WE_WERE.search(text))
