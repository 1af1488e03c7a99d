"""The tokens around each candidate, as the judge reads them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.text.masking.features import Tokens
from memloft.text.masking.values import Span

# How many tokens are read before and after a candidate, and of its column's heading in a table.
BEFORE, AFTER, ABOVE = 40, 14, 2


class Windows(NamedTuple):
    """For each candidate, the tokens before it and after it, nearest first, and then above it.

    Attributes:
        places: Each token's index, or -1 where there is none.
        distances: How far each token before or after it is.
    """

    places: NDArray[np.intp]
    distances: NDArray[np.float32]


def around(tokens: Tokens, spans: Sequence[Span]) -> Windows:
    first, after = np.array([(tokens.place(a), tokens.place(b)) for a, b in spans]).T[:, :, None]
    places = np.hstack([first - 1 - np.arange(BEFORE), after + np.arange(AFTER)])
    places[(places < 0) | (places >= len(tokens.words))] = -1
    far = np.asarray(tokens.distances)
    distances = np.hstack(
        [far[first] - far[places[:, :BEFORE] + 1], far[places[:, BEFORE:]] - far[after]]
    )
    above = [[*tokens.heading(start), *[-1] * ABOVE][:ABOVE] for start, _ in spans]
    return Windows(np.hstack([places, above]), np.where(places < 0, 0, distances))
