"""A token count that needs no model's vocabulary."""

import math
import re
from bisect import bisect_right

# What one token covers: a short word, or any other single character. Many vocabularies have no
# token for two digits, nor for a digit with the space before it, which is the empty match.
_PIECE = re.compile(r"[A-Za-z]{1,8}|(?=\d)(?<!\S)|\S")
_MOST_CHARACTERS_PER_TOKEN = 4
_LONG_RUN = re.compile(r"[A-Za-z0-9]{12,}")
_WORD_PART = re.compile(r"[a-z]{3,}|^[A-Z]+$")
# Small vocabularies spell these in bytes. Each class has what a character costs beyond one token.
# They are slow to compile, so that waits for a text that needs them.
_SPELLED = (
    (r"[\u0800-\u1fff\u3000-\u9fff\uff00-\uffff]", 1.25),  # Most of Asia's scripts.
    (r"[\u2070-\u2fff\ua000-\ufeff\U00010000-\U0010ffff]", 2),  # Hangul, signs, emoji.
)


def count_tokens(text: str) -> int:
    """Estimates the tokens in a text. It errs high, so that a budget holds for most models."""
    tokens = len(_PIECE.findall(text))
    for run in _LONG_RUN.findall(text):
        # Unlike a longCamelCaseName, base64 or a hash takes nearly a token for each character.
        if 2 * sum(map(len, _WORD_PART.findall(run))) < len(run):
            tokens += max(0, len(run) - len(_PIECE.findall(run)))
    if not text.isascii():
        tokens += math.ceil(sum(more * len(re.findall(chars, text)) for chars, more in _SPELLED))
    return max(tokens, math.ceil(len(text) / _MOST_CHARACTERS_PER_TOKEN))


def fitting_length(text: str, tokens: int) -> int:
    """How many characters from the start of a text fit in `tokens`."""
    lengths = range(min(len(text), max(tokens, 0) * _MOST_CHARACTERS_PER_TOKEN) + 1)
    return max(0, bisect_right(lengths, tokens, key=lambda end: count_tokens(text[:end])) - 1)
