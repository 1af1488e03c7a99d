"""A search request, analysed once for every index that it goes to."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from memloft import limits
from memloft.models.embedder import Vectors
from memloft.search.analysis import Embed, term_hashes
from memloft.search.traits import intents
from memloft.settings.search import SearchSettings

_MOST_TERMS = 96


@dataclass(frozen=True)
class Query:
    """
    Attributes:
        terms: The distinct hashes of its keywords, sorted.
        speakers: The speakers whom it names, in the order in which it does.
        is_name: For each term, whether it is part of such a name.
    """

    text: str
    terms: NDArray[np.uint32]
    vector: Vectors | None
    speakers: tuple[str, ...]
    is_name: NDArray[np.bool_]
    intents: dict[str, bool]

    @classmethod
    def of(
        cls, text: str, embed: Embed, settings: SearchSettings, speakers: Collection[str] = ()
    ) -> "Query":
        if len(text) > limits.QUERY_CHARACTERS:
            half = limits.QUERY_CHARACTERS // 2
            text = f"{text[:half]}\n{text[-half:]}"
        mentions = _mentions(text, speakers)
        vectors = embed([_in_first_person(text, mentions)]) if settings.vectors else None
        hashes = list(dict.fromkeys(term_hashes(text if settings.keywords else "").tolist()))
        if len(hashes) > _MOST_TERMS:
            hashes = hashes[: _MOST_TERMS // 2] + hashes[-_MOST_TERMS // 2 :]
        terms = np.array(sorted(hashes), np.uint32)
        names = set(term_hashes(" ".join(found[1] for found in mentions.values())).tolist())
        is_name = np.array([term in names for term in terms.tolist()], np.bool_)
        vector = None if vectors is None else vectors[0]
        return cls(text, terms, vector, tuple(mentions), is_name, intents(text))


def _mentions(text: str, speakers: Collection[str]) -> dict[str, re.Match[str]]:
    """Where the text first names each speaker, in full or by first name."""
    lower, mentions = text.lower(), {}
    for speaker in sorted(speakers):
        first = next(iter(speaker.lower().split()), "")
        if len(first) > 1 and first in lower:
            name = f"{re.escape(speaker)}|{re.escape(first)}"
            if found := re.search(rf"\b({name})\b(['’]s\b)?", text, re.IGNORECASE):
                mentions[speaker] = found
    return dict(sorted(mentions.items(), key=lambda mention: mention[1].start()))


def _in_first_person(text: str, mentions: dict[str, re.Match[str]]) -> str:
    """People call themselves "I", so a name would draw the vector to those who address them."""
    for found, (subject, owner) in zip(
        mentions.values(), [("I", "my"), ("you", "your")], strict=False
    ):
        text = found.re.sub(lambda each: owner if each[2] else subject, text)  # noqa: B023
    return text
