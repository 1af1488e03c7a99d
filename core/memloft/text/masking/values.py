"""Where a value ends, and whether it is a placeholder, made of words, or random."""

import re
from typing import Literal, NamedTuple, TypeAlias

Span: TypeAlias = tuple[int, int]
Kind: TypeAlias = Literal["words", "other"]
"""Of a value. Plain words are everywhere, so fewer cues count for them."""

IN_A_WORD = r"""(?:(?!\\[n"']|</)[^\s"'`“”‘’«»→\u3000-\ud7af\uff00-\uffef])"""
NEXT_FIELD = re.compile(r"[&;,](?=(?P<name>[A-Za-z][\w.-]{0,40})=)")
_QUOTED = re.compile(
    r"""(?P<quote>\\?["']|`)(?![\s"'`])(?P<text>(?:\\.|[^\n\\]){1,300}?)(?P=quote)(?!\w)"""
    r"|[“‘«](?P<curly>[^\n”’»]{1,300}+)[”’»]"
)
_BARE = re.compile(rf"{IN_A_WORD}{{1,300}}")
_REST_OF_TOKEN = re.compile(r"[\w+/=.%-]*", re.ASCII)
_PLACEHOLDER = re.compile(
    r"\$(?:[{(].*|[A-Z_][A-Z0-9_]*(?:[:/].*)?|(?:env:)?[A-Za-z_]+(?:->.*|\..*)?|\d)"
    r"|\{\{.*|#?\{[\w.\[\]'\" ]*\}?|<[^<>]*>|<[A-Za-z_-]+|\[[\w -]*\]?.?|%\w+%|%\(\w+\)s|%\w"
    r"|.*(?:\.\.\.|…|\*\*\*|(?i:xxxx)|\[masked\]|\[private\]).*|\W*"
    r"|(?i:(?:.*[_ -])?(?:your|example|placeholder|redacted|dummy|insert|replace)(?:[_ -].*)?)"
    r"|(?i:your[a-z]+|.*[_ -]here)"
    r"|(?:~|\.\.?)/.*|/(?:[a-z_.-]+/.*|[a-z]+)|[A-Z]:\\.*|[a-z]+://.*|--?[a-z-]+|--[a-z-]+-\d+|![a-z_]+",
    re.DOTALL,
)
_LETTERS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# Each letter, then the letters that often follow it in English.
_FOLLOWERS = (
    "abcdfgiklmnprstuvwxy baeilorsuy cacehiklortuy dadegilorsuvy eabcdefgilmnopqrstvwxy faefilortu "
    "gaeghilnorsu haeiorstuy iabcdefgklmnoprstvxz jaeosu kaeins ladefilostuy mabeimopsuy "
    "nacdefgiknostuvy oabcdefgiklmnoprstuvwx paehiloprstuy qlu racdegiklmnorstuvy "
    "sacehiklmopqstuwy tacehiloprstuwy uabcdegilmnprst vaeio waehinors xeipt yeinops zaeio"
)
_UNUSUAL_PAIR = re.compile("|".join(f"{row[0]}(?=[^{row[1:]}])" for row in _FOLLOWERS.split()))
_HEX = re.compile(r"(?:0x)?(?=.*\d)[0-9a-f-]{16,}", re.IGNORECASE)
_MIXED = re.compile(r"\d|[a-z][A-Z]|[!@#$%^&*+=~?].|.[@#$%^&+=]|\w_\w|\w-\w+-\w")
# Names have nearly all their characters in words. Random strings have few.
_MOST_IN_WORDS = 0.6


class Value(NamedTuple):
    """What stands at `start:end` of a text, without its quotes or the punctuation after it."""

    text: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


def value_at(text: str, position: int) -> Value | None:
    if quoted := quoted_at(text, position):
        return quoted
    # A quote that is never closed, as in a text that was cut short.
    position += text.startswith(('"', "'"), position)
    if not (bare := _BARE.match(text, position)):
        return None
    word = without_punctuation(NEXT_FIELD.split(bare[0], maxsplit=1)[0])
    return Value(word, position, position + len(word)) if word else None


def quoted_at(text: str, position: int) -> Value | None:
    if not (quoted := _QUOTED.match(text, position)):
        return None
    group = "text" if quoted["quote"] else "curly"
    return Value(quoted[group], *quoted.span(group))


def without_punctuation(word: str) -> str:
    """Without the signs after it, but for an ellipsis or a bracket that it opened itself."""
    if word.endswith("..."):
        return word
    bare = word.rstrip(".,;:?)]}\\").removesuffix("**").rstrip(".,;:")
    closes = any(a in bare and word.startswith(bare + b) for a, b in ("()", "[]", "{}"))
    return word[: len(bare) + closes]


def whole(text: str, value: Value) -> Span:
    """The span of a value, which for a long token goes on past what was read of it."""
    rest = _REST_OF_TOKEN.match(text, value.end, value.end + 10_000)
    return value.start, rest.end() if rest and len(value.text) >= 290 else value.end


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(text))


def is_no_word(text: str) -> bool:
    """Whether it is written as no word of a sentence is, like "hunter2"."""
    return len(text) >= 4 and bool(_MIXED.search(text))


def is_random(text: str, least: int = 16) -> bool:
    """Whether a machine drew it, as against a name made of words."""
    if len(text) < least or " " in text:
        return False
    if _HEX.fullmatch(text):
        return True
    unbroken = max(map(len, re.split(r"[-_./:]", text)))
    return unbroken >= 6 and share_in_words(text) < _MOST_IN_WORDS


def share_in_words(text: str) -> float:
    """The share of its letters that are in pieces which could be English words."""
    pieces = _LETTERS.findall(text)
    in_words = sum(len(piece) for piece in pieces if _is_word_like(piece.lower()))
    return in_words / sum(map(len, pieces)) if pieces else 1


def _is_word_like(piece: str) -> bool:
    return len(piece) >= 3 and len(_UNUSUAL_PAIR.findall(piece)) <= len(piece) // 6
