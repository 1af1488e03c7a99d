"""Tells secrets from other values with a small network, which `fitting/masking` trains."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memloft.text.masking import candidates, features
from memloft.text.masking.features import Tokens
from memloft.text.masking.values import Span
from memloft.text.masking.windows import AFTER, BEFORE, around

WEIGHTS = Path(__file__).with_name("judge.npz")
# These tokens are also read in their order. The others count by how near they are.
IN_ORDER = [*range(5), *range(BEFORE, BEFORE + 3), BEFORE + AFTER, BEFORE + AFTER + 1]
_AT_ONCE = 1024
_MARGIN = 1

Floats = NDArray[np.float32]


class _Table:
    """A vector for each feature that training saw."""

    def __init__(self, names: NDArray[np.uint8], vectors: NDArray[np.float16]) -> None:
        self._rows = {name: row for row, name in enumerate(_lines(names), 1)}
        self._vectors = vectors

    def sums(self, bags: Iterable[Iterable[str]]) -> Floats:
        rows, starts = list[int](), list[int]()
        for bag in bags:
            starts.append(len(rows))
            # The first vector is zero, and keeps a bag from being empty.
            rows += [0, *filter(None, map(self._rows.get, bag))]
        return np.add.reduceat(self._vectors[rows].astype(np.float32), starts)


class Judge:
    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._tokens = _Table(stored["token_names"], stored["tokens"])
            self._values = _Table(stored["value_names"], stored["values"])
            self._fading, self._hidden, self._bias, self._output, self._bar = (
                stored[name].astype(np.float32)
                for name in ("fading", "hidden", "bias", "output", "bar")
            )

    def scores(
        self, text: str, tokens: Tokens, spans: Sequence[Span]
    ) -> Iterator[tuple[Span, float]]:
        """Each candidate, with the log odds that it is a secret."""
        for start in range(0, len(spans), _AT_ONCE):
            batch = spans[start : start + _AT_ONCE]
            inputs = np.hstack([self._made(text, batch), self._surroundings(tokens, batch)])
            # Unlike a matrix product, this wakes no BLAS threads.
            hidden = np.maximum(np.vecdot(inputs[:, None], self._hidden) + self._bias, 0)
            scores = np.vecdot(hidden, self._output) - self._bar
            yield from zip(batch, scores.tolist(), strict=True)

    def _made(self, text: str, spans: Sequence[Span]) -> Floats:
        known: dict[str, int] = {}
        rows = [known.setdefault(text[start:end], len(known)) for start, end in spans]
        values = self._values.sums(map(features.of_value, known))[rows]
        return values + self._values.sums(features.edges(text, span) for span in spans)

    def _surroundings(self, tokens: Tokens, spans: Sequence[Span]) -> Floats:
        places, distances = around(tokens, spans)
        read, order = np.unique(places, return_inverse=True)
        known = {"": 0}
        words = (tokens.words[place] if place >= 0 else "" for place in read.tolist())
        rows = np.array([known.setdefault(word, len(known)) for word in words])
        table = self._tokens.sums(features.of_token(word) if word else () for word in known)
        vectors = table[rows[order]]
        faded = vectors[:, : BEFORE + AFTER] - distances[:, :, None] * self._fading
        in_order = vectors[:, IN_ORDER].reshape(len(spans), -1)
        return np.hstack([in_order, faded[:, :BEFORE].max(1), faded[:, BEFORE:].max(1)])


def _lines(lines: NDArray[np.uint8]) -> list[str]:
    return lines.tobytes().decode().split("\n")


def secrets_among(
    text: str, tokens: Tokens, spans: Sequence[Span], *, again: bool
) -> Iterator[Span]:
    """A text that is judged again loses only what is sure, or each mask would spread."""
    for span, score in _shipped().scores(text, tokens, spans):
        if score > _bar_for(text[slice(*span)]) + again * _MARGIN:
            yield span


def _bar_for(value: str) -> float:
    """In doubt a plain word stays, since prose has so many."""
    if candidates.kind_of(value) != "words":
        return -_MARGIN
    return 0 if " " in value else 2 * _MARGIN


@cache
def _shipped() -> Judge:
    return Judge(WEIGHTS)
