"""A statement as words, with each way of naming its speaker made one."""

import re
from typing import NamedTuple

from memloft.replacement import lexicon
from memloft.replacement.statement import Statement

USER = "@user"

_TOKEN = re.compile(r"'s\b|[$€£#~/]?\w+(?:(?:[-./:@+_]+|,(?=\d)|'(?!s\b))\w+)*[%+#]*|[:=;,(—–]")
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\bcan't\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"'m\b", " am"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"\bno longer\b", "not now"),
        (r"\b(?:these days|any more|from now on|right now)\b", "now"),
        (r"^the user\b", "user"),
    )
]


class Word(NamedTuple):
    text: str
    """In lower case."""
    capital: bool = False
    speaker: bool = False
    """It stands for "I", "we" or "the user"."""

    @property
    def is_number(self) -> bool:
        """A quantity, time, version or the like."""
        return self.text in lexicon.NUMBER_WORDS or self.text.lstrip("$€£#~v")[:1].isdigit()

    @property
    def is_date(self) -> bool:
        day = self.text.removesuffix("s") in lexicon.WEEKDAYS
        return day or (self.capital and self.text in lexicon.MONTHS)

    def among(self, words: frozenset[str]) -> bool:
        """A capital makes a word part of a name, as in "Love Is Blind"."""
        return not self.capital and self.text in words


def words_of(statement: Statement) -> list[Word]:
    text = statement.text.strip().replace("’", "'")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    tokens = _TOKEN.findall(text)
    while tokens and (tokens[0].lower() in lexicon.FILLERS or tokens[0] in ",:—–"):
        del tokens[0]
    speaker = Word((statement.speaker or USER).casefold(), speaker=True)
    words: list[Word] = []
    for token in tokens:
        lower = token.casefold()
        # "Charles I" and "Guess My Name" do not mention the speaker.
        in_name = bool(words) and words[-1].capital and token[0].isupper()
        if lower == "user" and not words:
            words.append(Word(USER, speaker=True))
        elif lower in ("i", "we") and not in_name:
            words.append(speaker)
        elif lower in ("my", "our") and not in_name:
            words += [speaker, Word("'s")]
        else:
            opens = not words and (lower in lexicon.ARTICLES or lower in lexicon.CHANGE_ADVERBS)
            words.append(Word(lower, not opens and token != token.lower()))
    return words
