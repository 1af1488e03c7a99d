"""Token counts: the caller's own, or an estimate that needs no model's vocabulary."""

import math
import re
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from operator import index
from typing import TypeAlias

from memloft.errors import MemloftWarning

TokenCounter: TypeAlias = Callable[[str], int]

# For the length of a call, like `decimal`'s context, so that all its budgets are in one unit.
_counter: ContextVar[TokenCounter | None] = ContextVar("counter", default=None)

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


@contextmanager
def counting_with(counter: TokenCounter | None) -> Iterator[None]:
    before = _counter.set(counter)
    try:
        yield
    finally:
        _counter.reset(before)


def count_tokens(text: str) -> int:
    """Estimates the tokens in a text. It errs high, so that a budget holds for most models.

    Args:
        text: Any text.
    """
    if (counter := _counter.get()) is not None:
        try:
            # The caller's counter may itself build on the estimate.
            with counting_with(None):
                return index(counter(text))
        except Exception as error:  # noqa: BLE001 (tiktoken refuses a text with a special token)
            problem = f"count_tokens failed with {type(error).__name__}, so a text was estimated."
            warnings.warn(problem, MemloftWarning, stacklevel=1)
    return estimate_tokens(text)


def estimate_tokens(text: str) -> int:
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
    most = max(tokens, 0) * _MOST_CHARACTERS_PER_TOKEN + 1
    # A real token may cover more characters than an estimated one.
    while most < len(text) and count_tokens(text[:most]) <= tokens:
        most *= 2
    lengths = range(min(len(text), most) + 1)
    return max(0, bisect_right(lengths, tokens, key=lambda end: count_tokens(text[:end])) - 1)
