"""Runs a public encoder with our own changes to it, on ONNX Runtime.

The package ships a graph without its matrices, and for each matrix the steps by which its int8
form differs from the base's. `fitting/packing.py` writes that file.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memloft.models.onnx import open_session

WORDS = "words"


class Source(NamedTuple):
    """Where a matrix lies in the base's file. Its revision is pinned, so that never changes."""

    offset: int
    dtype: str
    shape: Sequence[int]
    transposed: bool = False
    zero: float = 0
    scale: float = 1

    def read(self, base: str) -> NDArray[Any]:
        matrix = np.fromfile(base, self.dtype, int(np.prod(self.shape)), offset=self.offset)
        return matrix.reshape(self.shape).T if self.transposed else matrix.reshape(self.shape)

    def rows(self, base: str, numbers: Sequence[int]) -> NDArray[np.float32]:
        """Read one by one: mapped, most of a large vocabulary would end up in memory."""
        size = self.shape[1] * np.dtype(self.dtype).itemsize
        found = bytearray()
        with Path(base).open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(self.offset + number * size)
                found += file.read(size)
        rows = np.frombuffer(found, self.dtype).reshape(len(numbers), -1).astype(np.float32)
        return (rows - np.float32(self.zero)) * np.float32(self.scale)


def in_steps(matrix: NDArray[Any], gain: NDArray[np.float32]) -> NDArray[np.int8]:
    """The base's matrix in the int8 steps of the tuned one. `gain` has one value per column."""
    return np.asarray(np.rint(matrix * gain).clip(-127, 127), np.int8)


class TunedEncoder:
    def __init__(self, base: str, changes: Path) -> None:
        self._base = base
        with np.load(changes) as file:
            sources = {name: Source(*each) for name, each in json.loads(file["sources"].tobytes())}
            self._words = sources.pop(WORDS)
            # The session borrows these, so they must live as long as it does.
            self._matrices = {
                name: np.ascontiguousarray(
                    in_steps(source.read(base), file[f"{name}.gain"]) + file[name]
                )
                for name, source in sources.items()
            }
            self._session = open_session(file["graph"].tobytes(), self._matrices)

    def __call__(self, ids: Sequence[int], segments: Sequence[int]) -> NDArray[np.float32]:
        """One sequence a run, since int8 results shift with the batch that they are in."""
        inputs = {
            "words": self._words.rows(self._base, ids)[None],
            "segments": np.array([segments], np.int64),
        }
        wanted = {each.name: inputs[each.name] for each in self._session.get_inputs()}
        return np.asarray(self._session.run(None, wanted)[0][0])
