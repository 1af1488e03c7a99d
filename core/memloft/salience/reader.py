"""The trained reader. One pass says, for each word of a message, what kind of talk it is."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.models import embedder
from memloft.models.hub import Lazy, fetch
from memloft.models.onnx import sigmoid, softmax
from memloft.models.tuned import TunedEncoder
from memloft.salience.spoken import LINE_BREAK, question_in, spoken

OWN_WEIGHTS = Path(__file__).with_name("reader.npz")

_WINDOW = 128
# As many as the longest prose that is read has. Marks alone would make three times that.
_MOST_TOKENS = 1280
# Each window of a long message also holds its two ends, which often say whose words these are.
_OPENING, _CLOSING = 24, 16
# A longer message makes sense without the turn before it, which would only cost time.
_LONGEST_ANSWER = 32
_QUESTION_TOKENS = 24


class Label(StrEnum):
    """In the order of the model's outputs."""

    PASSING = "passing"
    FOREIGN = "foreign"
    COMMAND = "command"
    OTHER_LANGUAGE = "other language"
    EVENT = "event"
    IDENTITY = "identity"
    SAFETY = "safety"
    FACT = "fact"
    TASTE = "taste"
    RULE = "rule"


class Reading(NamedTuple):
    """What is kept of the reader's view of an entry.

    Attributes:
        label: For a message, `FOREIGN` or `COMMAND`, whichever it has more of.
        sureness: How likely the label is. For `FOREIGN`, how much of the message is.
        personal: It is about the user's life, and not about software that they work on.
    """

    label: Label
    sureness: float = 1.0
    personal: bool = True


class Window(NamedTuple):
    """One input. From `first` on, it holds the tokens of the message that `covers` numbers."""

    ids: list[int]
    segments: list[int]
    first: int
    covers: range


class Tokens(NamedTuple):
    """`spans` and `opens_a_word` are for each token of the message."""

    spans: list[tuple[int, int]]
    opens_a_word: list[bool]
    windows: list[Window]


class Words(NamedTuple):
    """What the reader makes of each word. All but `spans` are probabilities.

    Attributes:
        labels: A column for each `Label`.
        opens: A statement, or the talk after one, starts here.
        answers: It makes sense only beside the question before it.
        everywhere: If it is in a rule, the user gives that rule for all their projects.
        personal: As in `Reading`.
    """

    spans: list[tuple[int, int]]
    labels: NDArray[np.float32]
    opens: NDArray[np.float32]
    answers: NDArray[np.float32]
    everywhere: NDArray[np.float32]
    personal: NDArray[np.float32]


OUTPUTS = len(Label) + len(Words._fields[2:])


class ReaderTokenizer:
    def __init__(self) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(fetch(embedder.TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        # So that "[SEP]" in a message is only text.
        self._tokenizer.encode_special_tokens = True
        id_of: Any = self._tokenizer.token_to_id
        self._start, self._end = id_of("[CLS]"), id_of("[SEP]")
        self._stops = {id_of(mark) for mark in (LINE_BREAK, *".?!")}

    def __call__(self, text: str, before: str = "") -> Tokens:
        encoded = self._tokenizer.encode(spoken(text), add_special_tokens=False)
        ids, words = encoded.ids, encoded.word_ids
        question = question_in(before) if len(ids) <= _LONGEST_ANSWER else ""
        asked = self._tokenizer.encode(question, add_special_tokens=False).ids[-_QUESTION_TOKENS:]
        head = [self._start, *asked, self._end] if asked else [self._start]
        windows = []
        for covers in self._parts(ids):
            opening = ids[: min(_OPENING, covers.start)]
            closing = ids[max(covers.stop, len(ids) - _CLOSING) :]
            own = [*opening, *ids[covers.start : covers.stop], *closing, self._end]
            segments = [1] * len(head) + [0] * len(own)
            windows.append(Window(head + own, segments, len(head) + len(opening), covers))
        opens = [not place or word != words[place - 1] for place, word in enumerate(words)]
        return Tokens(encoded.offsets, opens, windows)

    def _parts(self, ids: list[int]) -> Iterator[range]:
        start = 0
        while start < len(ids):
            end = min(start + _WINDOW, len(ids))
            if end < len(ids):
                late = range(end, end - _WINDOW // 2, -1)
                end = next((place for place in late if ids[place - 1] in self._stops), end)
            yield range(start, end)
            start = end


class Reader:
    """The default embedder's encoder with changes of our own, loaded on first use."""

    def __init__(self) -> None:
        self._load = Lazy(
            f"The reader, based on {embedder.DEFAULT_MODEL},", _open, _open.cache_clear
        )

    def load(self) -> None:
        self._load()

    def words(self, text: str, before: str = "") -> Words:
        """Raises `ModelError` when the base cannot be had."""
        tokenizer, encoder = self._load()
        tokens = tokenizer(text, before)
        logits = np.zeros((len(tokens.spans), OUTPUTS), np.float32)
        for ids, segments, first, covers in tokens.windows:
            logits[covers.start : covers.stop] = encoder(ids, segments)[first : first + len(covers)]
        starts = np.flatnonzero(tokens.opens_a_word)
        ends = [*starts[1:], len(logits)]
        spans = [
            (tokens.spans[a][0], tokens.spans[b - 1][1]) for a, b in zip(starts, ends, strict=False)
        ]
        marks = sigmoid(logits[starts, len(Label) :]).T
        return Words(spans, softmax(logits[starts, : len(Label)]), *marks)


@cache
def _open() -> tuple[ReaderTokenizer, TunedEncoder]:
    return ReaderTokenizer(), TunedEncoder(fetch(embedder.WEIGHTS), OWN_WEIGHTS)
