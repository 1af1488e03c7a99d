"""A search request, analysed once for every index that it goes to."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from memloft import limits
from memloft.models.embedder import DEFAULT_MODEL, Vectors
from memloft.search.analysis import Embed, term_hashes
from memloft.search.association import associate
from memloft.search.identifiers import identifiers
from memloft.search.mentions import in_first_person, mention_of_user, mentions
from memloft.search.traits import intents
from memloft.settings.groups import SearchSettings

_MOST_TERMS = 96
# Questions are framed in these words. Answers seldom use them, so they would pass for rare.
_FRAMING = frozenset(
    term_hashes(
        """mention say tell describe discuss talk ask remember remind recall kind type sort thing
        many much often likely might according specific various different currently recently
        both ever give list summary summarize conversation chat earlier previous suggest recommend
        please help user"""
    ).tolist()
)
_SLIGHT = 0.3


@dataclass(frozen=True)
class Query:
    """A text, with its vector if there is one.

    Attributes:
        associate: The vector of what would bear on it. Only the default embedder has one.
        terms: The distinct hashes of its keywords, sorted.
        emphasis: For each term, how much it counts, apart from its rarity.
        is_name: For each term, whether it is part of a speaker's name.
        speakers: The speakers whom it names, in the order in which it does.
        embedder: The name of the embedder that made the vector.
    """

    text: str
    vector: Vectors | None
    associate: Vectors | None
    identifiers: tuple[str, ...]
    terms: NDArray[np.uint32]
    emphasis: NDArray[np.float32]
    is_name: NDArray[np.bool_]
    speakers: tuple[str, ...]
    intents: dict[str, bool]
    embedder: str

    @classmethod
    def of(
        cls,
        text: str,
        embed: Embed,
        settings: SearchSettings,
        speakers: Collection[str] = (),
        embedder: str = DEFAULT_MODEL,
        user: str = "",
    ) -> "Query":
        """`user` is whose memory is searched. A model may name them where they would say "I"."""
        if len(text) > limits.QUERY_CHARACTERS:
            half = limits.QUERY_CHARACTERS // 2
            text = f"{text[:half]}\n{text[-half:]}"
        named = mentions(text, speakers)
        oneself = {} if named else mention_of_user(text, user)
        # The name may be in the entries too, or be no person's, so the text also counts as it is.
        readings = [in_first_person(text, named or oneself), *([text] if oneself else [])]
        vectors = embed(readings) if settings.vectors else None
        hashes = list(dict.fromkeys(term_hashes(text if settings.keywords else "").tolist()))
        if len(hashes) > _MOST_TERMS:
            hashes = hashes[: _MOST_TERMS // 2] + hashes[-_MOST_TERMS // 2 :]
        hashes.sort()
        names = set(term_hashes(" ".join(found[1] for found in named.values())).tolist())
        slight = names | _FRAMING | set(term_hashes(user).tolist() if oneself else ())
        vector = None if vectors is None else _blend(vectors)
        return cls(
            text=text,
            vector=vector,
            associate=associate(vector)
            if vector is not None and embedder == DEFAULT_MODEL
            else None,
            identifiers=identifiers(text) if settings.keywords else (),
            terms=np.array(hashes, np.uint32),
            emphasis=np.array([_SLIGHT if term in slight else 1 for term in hashes], np.float32),
            is_name=np.array([term in names for term in hashes], np.bool_),
            speakers=tuple(named),
            intents=intents(text),
            embedder=embedder,
        )


def _blend(vectors: Vectors) -> Vectors:
    """The first, or else a unit vector between two, nearer to the first."""
    if len(vectors) == 1:
        return np.asarray(vectors[0])
    blended = 2 * vectors[0] + vectors[1]
    return np.asarray(blended / max(np.linalg.norm(blended), 1e-12), np.float32)
