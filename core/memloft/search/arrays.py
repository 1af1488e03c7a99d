"""Arrays that grow cheaply, and quick work on arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

_MOST_STEPS_IN_ONE_THREAD = 2**18


class Growing:
    """An array that keeps spare room at its end."""

    def __init__(self, dtype: DTypeLike) -> None:
        self._room: NDArray[Any] = np.zeros(0, dtype)
        self.values: NDArray[Any] = self._room

    @classmethod
    def of(cls, values: NDArray[Any]) -> "Growing":
        growing = cls(values.dtype)
        growing._room = growing.values = values
        return growing

    def __len__(self) -> int:
        return len(self.values)

    def reserve(self, shape: Sequence[int]) -> NDArray[Any]:
        """Grows by an array of this shape, and returns it to be filled."""
        used = len(self)
        needed = used + shape[0]
        if needed > len(self._room):
            self._room = np.empty((needed + needed // 4 + 64, *shape[1:]), self._room.dtype)
            if used:
                self._room[:used] = self.values
        self.values = self._room[:needed]
        return self.values[used:]

    def extend(self, more: NDArray[Any]) -> None:
        self.reserve(more.shape)[:] = more

    def pad_to(self, length: int) -> None:
        if length > len(self):
            self.extend(np.zeros(length - len(self), self._room.dtype))


def highest(scores: NDArray[Any], most: int) -> NDArray[np.int64]:
    """The places of the `most` highest scores above 0, in any order."""
    # Leaving out the zeros first also spares `argpartition` its worst case.
    places = np.flatnonzero(scores > 0)
    return places[np.argpartition(-scores[places], most)[:most]] if len(places) > most else places


def product(rows: NDArray[np.float32], matrix: NDArray[np.float32]) -> NDArray[np.float32]:
    """`rows @ matrix`, in parts too small for BLAS to wake its threads and wait for them."""
    step = max(_MOST_STEPS_IN_ONE_THREAD // matrix.size, 1)
    if rows.ndim == 1 or len(rows) <= step:
        return rows @ matrix
    return np.concatenate([rows[i : i + step] @ matrix for i in range(0, len(rows), step)])
