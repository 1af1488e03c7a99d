"""Arrays that grow cheaply."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


class Growing:
    """An array that keeps spare room at its end."""

    def __init__(self, dtype: DTypeLike) -> None:
        self._room: NDArray[Any] = np.zeros(0, dtype)
        self.values: NDArray[Any] = self._room

    def __len__(self) -> int:
        return len(self.values)

    def extend(self, more: NDArray[Any]) -> None:
        used = len(self)
        needed = used + len(more)
        if needed > len(self._room):
            self._room = np.empty((needed + needed // 4 + 64, *more.shape[1:]), self._room.dtype)
            if used:
                self._room[:used] = self.values
        self._room[used:needed] = more
        self.values = self._room[:needed]

    def pad_to(self, length: int) -> None:
        if length > len(self):
            self.extend(np.zeros(length - len(self), self._room.dtype))
