"""Checks that what an LLM wrote rests on the sources that it will cite."""

from collections.abc import Iterable

from memloft.search.terms import terms
from memloft.text.sentences import split_sentences

# Words that a model uses to report anything.
_REPORTING = frozenset(
    terms(
        """user assistant asks says talks discusses mentions wants needs likes dislikes
        prefers loves enjoys lives works uses owns now not no longer new one also"""
    )
)
_LEAST_SHARED = 0.5


def borrows(text: str, own: Iterable[str], shown: Iterable[str]) -> bool:
    """Whether a text has a word from elsewhere in the prompt, which a delete could not follow."""
    return bool((_content([text]) & _content(shown)) - _content(own))


def shares_words(text: str, source: str) -> bool:
    return bool(_content([text]) & _content([source]))


def supporting_sentence(statement: str, message: str) -> str | None:
    """The sentence that says most of a statement, or None if the message does not bear it out."""
    claimed = _content([statement])
    if not claimed or len(claimed & _content([message])) < _LEAST_SHARED * len(claimed):
        return None
    return max(split_sentences(message), key=lambda each: len(claimed & _content([each])))


def _content(texts: Iterable[str]) -> set[str]:
    return {term for text in texts for term in terms(text)} - _REPORTING
