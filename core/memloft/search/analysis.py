"""Turns texts into what the record keeps for search."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias
from zlib import crc32

import numkong
import numpy as np
from numpy.typing import NDArray

from memloft.models.embedder import Vectors
from memloft.search.terms import terms
from memloft.search.traits import traits
from memloft.storage.analyses import Analysis, Changes
from memloft.text.sentences import sentence_spans

Embed: TypeAlias = Callable[[Sequence[str]], Vectors | None]

STORED_INTEGER = np.dtype("<u4")
STORED_FLOAT = np.dtype("<f2")
_SPAN_BYTES = 2 * STORED_INTEGER.itemsize

# Each stays within the 256 tokens that the default embedder reads.
_PASSAGE_CHARACTERS = 700
_PASSAGE_BYTES = 750


def analyse(texts: Sequence[str], embed: Embed) -> list[Analysis]:
    """Analyses each text. Vectors are left out if `embed` gives none."""
    spans = [passage_spans(text) for text in texts]
    passages = [text[a:b] for text, own in zip(texts, spans, strict=True) for a, b in own]
    vectors = embed(passages) if passages else None
    bounds = pairwise(accumulate(map(len, spans), initial=0))
    return [
        Analysis(
            terms=term_hashes(text).tobytes(),
            passages=np.array(own, STORED_INTEGER).tobytes(),
            traits=traits(text),
            vectors=None if vectors is None else encode_vectors(vectors[a:b]),
        )
        for text, own, (a, b) in zip(texts, spans, bounds, strict=True)
    ]


def encode_vectors(vectors: Vectors) -> bytes:
    return vectors.astype(STORED_FLOAT).tobytes()


def decode_vectors(stored: bytes, count: int) -> Vectors:
    halves = np.frombuffer(stored, STORED_FLOAT).reshape(count, -1)
    # Several times faster than NumPy's own conversion.
    return np.asarray(numkong.astype(halves, "float32"))


def passage_vectors(analysis: Analysis) -> Vectors | None:
    """A vector for each passage, or None while they are missing."""
    if not analysis.vectors:
        return None
    return decode_vectors(analysis.vectors, len(analysis.passages) // _SPAN_BYTES)


def term_hash(term: str) -> int:
    return crc32(term.encode())


def term_hashes(text: str) -> NDArray[np.uint32]:
    return np.array([term_hash(term) for term in terms(text)], STORED_INTEGER)


def is_one_passage(text: str) -> bool:
    return len(text) <= _PASSAGE_CHARACTERS and len(text.encode()) <= _PASSAGE_BYTES


def passage_spans(text: str) -> list[tuple[int, int]]:
    """Splits a long text between sentences, so that its end can be found as well as its start."""
    if is_one_passage(text):
        return [(0, len(text))]
    size = min(_PASSAGE_CHARACTERS, _PASSAGE_BYTES * len(text) // len(text.encode()))
    passages: list[tuple[int, int]] = []
    for start, end in sentence_spans(text):
        if passages and end - passages[-1][0] <= size:
            start = passages.pop()[0]
        while end - start > size:
            space = text.rfind(" ", start + size // 2, start + size)
            cut = space + 1 if space >= 0 else start + size
            passages.append((start, cut))
            start = cut
        passages.append((start, end))
    return passages


def passage_counts(changes: Changes) -> list[int]:
    """How many vectors each row has."""
    pairs = zip(changes.passages, changes.vectors, strict=True)
    return [len(spans) // _SPAN_BYTES if vectors else 0 for spans, vectors in pairs]
