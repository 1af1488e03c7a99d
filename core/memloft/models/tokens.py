"""A token count that needs no model's vocabulary."""

import math
import re
from bisect import bisect_right

# Roughly what one token covers: a short word, three digits, or any other single character.
_PIECE = re.compile(r"[A-Za-z]{1,8}|\d{1,3}|\S")
_MOST_CHARACTERS_PER_TOKEN = 4


def count_tokens(text: str) -> int:
    """Estimates the tokens in a text. It errs high, so that a budget holds for most models."""
    return max(len(_PIECE.findall(text)), math.ceil(len(text) / _MOST_CHARACTERS_PER_TOKEN))


def fitting_length(text: str, tokens: int) -> int:
    """How many characters from the start of a text fit in `tokens`."""
    lengths = range(min(len(text), max(tokens, 0) * _MOST_CHARACTERS_PER_TOKEN) + 1)
    return max(0, bisect_right(lengths, tokens, key=lambda end: count_tokens(text[:end])) - 1)
