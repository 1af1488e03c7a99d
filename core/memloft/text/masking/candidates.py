"""The stretches of a text that could be a secret. They overlap, and nearly all are innocent."""

import re
from collections.abc import Callable, Iterator

from memloft.text.masking.values import (
    IN_A_WORD,
    NEXT_FIELD,
    Kind,
    Span,
    is_placeholder,
    quoted_at,
    without_punctuation,
)

_SHORTEST, _LONGEST_PART = 3, 400
# Of a chunk with more, such as a long URL, only the first and the last parts are tried.
_PARTS_AT_EACH_END = 16
_CHUNK = re.compile(rf"{IN_A_WORD}{{3,}}+")
_JOINT = re.compile(r":-|[=:/,;|(>@&]|\A-[pP]")
_OPENING_QUOTE = re.compile(r"""(?<![A-Za-z\d]{2})["'`]|\\["']|[“‘«]""")
_WORD_START = re.compile(r"(?<![^\s:=])[A-Za-z\d]")
# A passphrase, a seed phrase, or a secret that is dictated or written in groups.
_WORDS = re.compile(r"[A-Za-z\d]{1,16}+(?: [A-Za-z\d]{1,16}+){1,23}+(?![\w'’@/=_-]|[.:]\w)")
_CLAUSE = re.compile(r" (?:and|but|or|so|if|is|as|for|then|all|no|with|i)\b", re.IGNORECASE)
_PLAIN_WORDS = re.compile(r"(?:[^\W\d_]{1,19}+(?:[ ._-]|\Z))++")
_ONE_WORD = re.compile(r"[\w!@#$%^&*+~?-]{8,}+|[A-Za-z\d+/]{28,}+=*", re.ASCII)
_MIXED = re.compile(r"(?=.*?[a-z])(?=.*?\d)(?=.*?[A-Z!@#$%^&*])|(?=.*?[A-Z]).+?[a-z][!@#$%&]")


def find(text: str, is_cued: Callable[[int, Kind], bool]) -> list[Span]:
    """Words, numbers, ids and paths are too many to judge, unless a word near them is a cue."""
    found = []
    for start, end in {*_in_chunks(text), *_in_quotes(text), *_in_words(text, is_cued)}:
        if len(value := text[start:end]) >= _SHORTEST:
            kind = kind_of(value)
            is_wanted = kind is None or is_cued(start, kind) or is_cued(end, kind)
            if is_wanted and not is_placeholder(value):
                found.append((start, end))
    return sorted(found)


def kind_of(value: str) -> Kind | None:
    """None if it is made as a strong password or a token is, and so needs no cue."""
    if _PLAIN_WORDS.fullmatch(value):
        return "words"
    return None if _ONE_WORD.fullmatch(value) and _MIXED.match(value, 0, 60) else "other"


def _in_chunks(text: str) -> Iterator[Span]:
    for chunk in _CHUNK.finditer(text):
        if chunk[0].isalnum():
            yield chunk.span()
            continue
        word, at = chunk[0], chunk.start()
        joints = [joint.span() for joint in _JOINT.finditer(word)]
        parts = list(zip([(0, 0), *joints], [*joints, (len(word), 0)], strict=True))
        for number, ((_, start), (stop, _)) in enumerate(parts):
            if _PARTS_AT_EACH_END <= number < len(parts) - _PARTS_AT_EACH_END:
                continue
            field = NEXT_FIELD.search(word, start, start + _LONGEST_PART)
            ends = {stop, field.start() if field else stop}
            # A password may hold "&x=" by chance, but hardly a field's whole name.
            is_cut = field and len(field["name"]) > 2
            if not is_cut and (number < 3 or len(word) - start <= _LONGEST_PART):
                ends.add(len(word))
            yield from (_trimmed(word[start:end], at + start) for end in ends)


def _trimmed(word: str, start: int) -> Span:
    """Without the brackets, emphasis and punctuation around it."""
    inner = word.lstrip("([{*" if word[:1] != "{" or "}" not in word else "")
    start += len(word) - len(inner)
    return start, start + len(without_punctuation(inner))


def _in_quotes(text: str) -> Iterator[Span]:
    values = (quoted_at(text, quote.start()) for quote in _OPENING_QUOTE.finditer(text))
    return (value.span for value in values if value)


def _in_words(text: str, is_cued: Callable[[int, Kind], bool]) -> Iterator[Span]:
    for first in _WORD_START.finditer(text):
        is_near_a_cue = is_cued(start := first.start(), "other" if first[0].isdigit() else "words")
        if is_near_a_cue and (words := _WORDS.match(text, start)):
            yield words.span()
            if clause := _CLAUSE.search(text, *words.span()):
                yield start, clause.start()
