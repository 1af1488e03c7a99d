"""Splits a message into the parts that can each be true or be replaced on their own."""

import re
from collections.abc import Iterator

from memloft.text.sentences import sentence_spans

# Code, quotations from elsewhere and bracketed notes are not the speaker's own statements.
_NOT_SPOKEN = re.compile(
    r"```.*?(?:```|\Z)|^(?:>|    |\t)[^\n]*|\[[^\[\]\n]{20,300}\]", re.S | re.M
)
_OWN_SUBJECT = r"(?:I\b|[Ww]e\b|[Mm]y \w+ (?:is|are|was|has)\b)"
# "…and the database is on port 5433". After a verb, it is a clause and no part of a list.
_OTHER_SUBJECT = r"(?:the|our|my) (?:[\w-]+ ){1,3}(?:is|has|runs|uses|lives|works|listens)\b"
_REQUEST = (
    r"(?:(?:can|could|would|will|do|did|have) you|(?:can|could|should|do) (?:I|we)|please"
    r"|(?:what|which|how|where|why)(?:'s| (?:\w+ ){0,2}(?:do|does|is|are|can|should|would))"
    r"|any (?:\w+ )?(?:ideas|tips|suggestions|recommendations|advice)|(?:is|are) there)\b"
)
_JOIN = re.compile(
    rf";\s|,? and (?={_OWN_SUBJECT}|{_OTHER_SUBJECT})"
    rf"|(?:,| [-–—]) (?:so |but |and )?(?={_REQUEST}[^.!]*\?)"
)
_OPENER = re.compile(
    r"(?:[-*•]\s+|(?:by the way|btw|fyi|anyway|also|oh|well|yeah|yes|yep|ok|okay|hi|hey"
    r"|hello|thanks"
    r"|so|sure|wow|honestly|update|note)[,:!]\s+"
    r"|(?:please )?(?:remember|note|keep in mind)(?: that|[:,])\s+)+",
    re.IGNORECASE,
)
_SHORTEST_CLAUSE_WORDS = 2
_LONGEST_SENTENCE = 600


def clauses(text: str) -> Iterator[str]:
    """Each is a verbatim part of the text, so that deleting it can take it out of the text."""
    for part in _NOT_SPOKEN.split(text):
        for start, end in sentence_spans(part):
            if end - start <= _LONGEST_SENTENCE:
                yield from map(_without_opener, _split(part[start:end]))


def _split(sentence: str) -> Iterator[str]:
    start = 0
    for join in _JOIN.finditer(sentence):
        before = sentence[start : join.start()]
        # "My wife and I" and "Tom and I" are one subject.
        one_subject = join[0] == " and " and not re.search(r"\b(?:I|[Ww]e|is|are)\b", before)
        if len(before.split()) >= _SHORTEST_CLAUSE_WORDS and not one_subject:
            yield before
            start = join.end()
    yield sentence[start:]


def _without_opener(clause: str) -> str:
    opener = _OPENER.match(clause)
    return clause[opener.end() :] if opener else clause
