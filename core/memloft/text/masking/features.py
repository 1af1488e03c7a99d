"""What the judge is told of a candidate: how it is made, and the words around it."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from itertools import accumulate, pairwise

from memloft.text.masking.values import Kind, Span, is_random, share_in_words

CUE_BEFORE, CUE_AFTER = 12, 7
_LOWER = r"[^\W\d_A-Z\u3040-\u9fff]"
# Quotes, emphasis and underscores are left out, so that `**DB_PASSWORD:**` reads "db password :".
_TOKEN = re.compile(
    r"\[masked\]|(?<!\S)-(?:[a-zA-Z](?![a-zA-Z])|p(?!as|w))|(?=[A-Za-z]{0,30}+\d)[A-Za-z\d]++"
    rf"|[A-Z]?{_LOWER}++|[A-Z]+(?!{_LOWER})|[\u30a0-\u30ff]++|\n\s*+|\\n"
    r"""|([^\s_"'`*\\“”‘’«»])\1*+"""
)
_PIECE = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")
_REPEATED = re.compile(r"(.)(?=\1)")
_UUID = re.compile(r"\w{8}(?:-\w{4}){3}-\w{12}")
_HEX = re.compile(r"(?:0x)?[0-9a-fA-F]+")
_CLASSES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789\r\t\xa0“”‘’«»'",
    "a" * 26 + "A" * 26 + "0" * 10 + '\n  """""""',
)
_LENGTHS = (4, 5, 6, 7, 8, 9, 11, 13, 16, 20, 24, 28, 32, 33, 36, 37, 40, 41, 48, 64, 65, 100)
_READ = 80
# A token in another sentence or line counts as this much further away.
_BREAK = 3


class Tokens:
    """A text's words and signs, and which of them are cues: words that often go with a secret."""

    def __init__(self, text: str, cues: Mapping[Kind, Set[str]]) -> None:
        found = list(_TOKEN.finditer(text))
        self._text = text
        self.words = [each[0][:_READ] for each in found]
        self._starts = [each.start() for each in found]
        own = {word: stems(word) for word in set(self.words)}
        self._cues_before: dict[Kind, list[int]] = {}
        for kind, each in cues.items():
            cued = {word for word in own if not each.isdisjoint(own[word])}
            self._cues_before[kind] = [0, *accumulate(map(cued.__contains__, self.words))]

    def place(self, position: int) -> int:
        return bisect_left(self._starts, position)

    def is_cued(self, position: int, kind: Kind) -> bool:
        place, cues = self.place(position), self._cues_before[kind]
        last = min(place + CUE_AFTER, len(self.words))
        if cues[last] > cues[max(place - CUE_BEFORE, 0)]:
            return True
        if not cues[place]:
            return False
        heading = self.heading(position)
        return bool(heading) and cues[heading[0] + 1] > cues[heading[-1]]

    @cached_property
    def distances(self) -> Sequence[float]:
        """From the start of the text to each token."""
        return array(
            "f", [0, *accumulate(1 + _BREAK * (word[0] in ".?!\n") for word in self.words)]
        )

    def heading(self, position: int) -> range:
        """The last tokens of the heading of its column, last first."""
        starts, headings = self._cells
        return headings[bisect_right(starts, position) - 1]

    @cached_property
    def _cells(self) -> tuple[list[int], list[range]]:
        """Where each cell of a Markdown or CSV table starts, and its heading's tokens."""
        starts, headings = [0], [range(0)]
        sign, header = "", list[range]()
        for line in re.finditer(r".+", self._text):
            if is_below := bool(sign) and line[0].count(sign) == len(header) - 1:
                starts += [*self._cuts(line, sign)[:-1], line.end()]
                headings += [*header, range(0)]
            if not is_below and (sign := next((s for s in "|\t;," if s in line[0]), "")):
                cells = pairwise(self._cuts(line, sign))
                header = [range(self.place(a), self.place(b - 1))[::-1] for a, b in cells]
                # A sentence with commas heads no table.
                sign *= sign == "|" or max(map(len, header)) <= 4
        return starts, headings

    @staticmethod
    def _cuts(line: re.Match[str], sign: str) -> list[int]:
        return list(accumulate((len(c) + 1 for c in line[0].split(sign)), initial=line.start()))


def stems(word: str) -> tuple[str, ...]:
    """By which "PGPASSWORD" and "passwords" are cues if "password" is."""
    word = word.lower()
    return word[:5], f"-{word[-6:]}", f"-{word[-4:]}"


def _shape(text: str) -> str:
    return _REPEATED.sub("", text.translate(_CLASSES))


def of_token(word: str) -> list[str]:
    lower, shape = word.lower(), _shape(word[:1] + word[1:].lstrip(" \t"))[:4]
    if word.isdigit():
        return ["digits", f"digits {min(len(word), 9)}"]
    if word.isalnum() and not word.isalpha():
        kind = "random" if is_random(word, 8) else f"word {lower}"
        pieces = [] if kind == "random" else _PIECE.findall(word)[:3]
        size = f"mixed {bisect_right(_LENGTHS, len(word)) // 3}"
        return ["mixed", kind, size, *(f"word {piece.lower()}" for piece in pieces)]
    if not word.isalpha():
        return [f"sign {word[:2].strip(' ')!r}"]
    marked = f"<{lower}>"
    parts = [f"part {marked[i : i + 4]}" for i in range(min(len(marked) - 3, 16))]
    return [f"word {lower}", f"case {shape if word.isascii() else ''}", *parts]


def of_value(value: str) -> list[str]:
    head, size = value[:_READ], bisect_right(_LENGTHS, len(value))
    classes, shape = head.translate(_CLASSES), _shape(head)
    kinds = "".join(kind for kind in "aA0 " if kind in shape)
    signs = sorted({sign if sign.isascii() else "é" for sign in shape}.difference("aA0 "))
    form = "uuid" if _UUID.fullmatch(value) else "hex" if _HEX.fullmatch(head) else kinds
    wordy = round(4 * share_in_words(head))
    found = [
        *(f"size {size}", f"form {form}", f"form {form} size {size // 2}"),
        *(f"shape {shape[:12]!r}", f"starts {shape[:3]!r}", f"ends {_shape(value[-8:])[-3:]!r}"),
        *(f"wordy {wordy}", f"wordy {wordy} {kinds} {bool(signs)} {size // 4}"),
        f"changes {round(6 * len(shape) / len(head))} {size // 6}",
        f"digits {round(5 * classes.count('0') / len(head))}",
        f"spaces {min(value.count(' '), 12)}",
        f"signs {min(len(signs), 4)}",
        f"made {form} {wordy} {size // 7}",
        f"opens {head[:3]!r}" if len(value) >= 20 else f"first {classes[0]!r}",
        *(f"has {sign!r}" for sign in signs),
        *{f"turn {shape[i : i + 3]!r}": 0 for i in range(min(len(shape) - 2, 8))},
    ]
    if pieces := [piece.lower() for piece in _PIECE.findall(head)] * (wordy > 0):
        found += [f"piece {piece}" for piece in pieces[:6]]
        found += [f"leads {pieces[0]}", f"last {pieces[-1][-2:]}", f"last {pieces[-1][-4:]}"]
    if value.isdigit():
        found.append(f"number {len(value) == 4 and value[:2] in ('19', '20')} {value[-2:] == '00'}")
    return found


def edges(text: str, span: Span) -> tuple[str, ...]:
    """The characters that touch it, which the tokens leave out."""
    before = f"\n\n{text[max(span[0] - 2, 0) : span[0]]}"[-2:].translate(_CLASSES)
    after = f"{text[span[1] : span[1] + 2]}\n\n"[:2].translate(_CLASSES)
    return f"< {before!r}", f"< {before[1]!r}", f"> {after!r}", f"> {after[0]!r}"
