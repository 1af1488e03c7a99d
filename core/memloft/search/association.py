"""SaliMory's cue-driven recall, learned: what kind of statement would bear on a request."""

from functools import cache
from pathlib import Path

import numpy as np

from memloft.models.embedder import Vectors

WEIGHTS = Path(__file__).with_name("association.npz")


def associate(cue: Vectors) -> Vectors:
    """From the default embedder's vector of "Suggest a restaurant", one near to an allergy's."""
    up, rise, down, shift = _weights()
    hidden = np.vecdot(up, cue) + rise
    active = np.flatnonzero(hidden > 0)
    # Unlike a matrix product, these wake no BLAS threads.
    moved = cue + np.einsum("i,ij->j", hidden[active], down[active]) + shift
    return np.asarray(moved / np.linalg.norm(moved))


@cache
def _weights() -> tuple[Vectors, ...]:
    with np.load(WEIGHTS) as stored:
        parts = stored["up"].T, stored["rise"], stored["down"], stored["shift"]
    return tuple(np.ascontiguousarray(each, np.float32) for each in parts)
