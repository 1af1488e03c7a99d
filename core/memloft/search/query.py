"""A search request, analysed once for every index that it goes to."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from memloft import limits
from memloft.models.embedder import Vectors
from memloft.search.analysis import Embed, term_hashes
from memloft.settings.search import SearchSettings


@dataclass(frozen=True)
class Query:
    text: str
    terms: NDArray[np.uint32]
    vector: Vectors | None

    @classmethod
    def of(cls, text: str, embed: Embed, settings: SearchSettings) -> "Query":
        if len(text) > limits.QUERY_CHARACTERS:
            half = limits.QUERY_CHARACTERS // 2
            text = f"{text[:half]}\n{text[-half:]}"
        vectors = embed([text]) if settings.vectors else None
        terms = np.unique(term_hashes(text if settings.keywords else ""))
        return cls(text, terms, None if vectors is None else vectors[0])
