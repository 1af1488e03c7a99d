"""The structure of a message, which is settled by rule before the reader sees it."""

import re

from memloft.text.sentences import split_sentences

LINE_BREAK, LEFT_OUT = "¶", "§"
# Past this, a message is a document. It is still stored and searched whole.
MOST_CHARACTERS = 4_000

# Code, quotations from elsewhere, a client's wrappers and bracketed notes.
_NOT_SPOKEN = re.compile(
    r"```.*?(?:```|\Z)|~~~.*?(?:~~~|\Z)|^(?:>|    |\t)[^\n]*|\[[^\[\]\n]{20,300}\]"
    r"|^<(?P<tag>[\w-]+)[^<>\n]*>.*?(?:</(?P=tag)>|\Z)",
    re.S | re.M,
)
# Shorter ones are names and titles. Amid a sentence, a single mark may be an apostrophe.
_QUOTATION = re.compile(
    r"""(?<![\w"'])(?:["“](?=\S)[^"“”]{40,}["”]|['‘](?=\w).{40,}?(?:[.!?]['’]|['’]$))(?!\w)"""
)
_LINE_BREAKS = re.compile(r"\n\s*")
_QUESTION_CHARACTERS = 160
_BEFORE_AN_ANSWER = " — "


def spoken(text: str) -> str:
    """The speaker's own words, each at its place. Line breaks and the rest become marks."""
    start = len(text) - len(text.lstrip())
    text = text[start:MOST_CHARACTERS].rstrip()
    text = _NOT_SPOKEN.sub(lambda found: LEFT_OUT.ljust(len(found[0])), text)
    return " " * start + _LINE_BREAKS.sub(lambda found: LINE_BREAK.ljust(len(found[0])), text)


def quotations(own: str) -> list[tuple[int, int]]:
    """Where a message quotes a sentence or more."""
    return [found.span() for found in _QUOTATION.finditer(own)]


def question_in(before: str) -> str:
    """The sentence that a reply to this turn most likely answers."""
    last = split_sentences(before[-MOST_CHARACTERS:])[-2:]
    asked = [sentence for sentence in last if "?" in sentence] or last
    return asked[-1][-_QUESTION_CHARACTERS:] if asked else ""


def with_question(before: str, answer: str) -> str:
    return f"{question_in(before)}{_BEFORE_AN_ANSWER}{answer}" if before.strip() else answer


def answer_in(text: str) -> str:
    """What follows the question, if `with_question` may have made this text."""
    return text.rpartition(_BEFORE_AN_ANSWER)[2] if _BEFORE_AN_ANSWER in text else ""
