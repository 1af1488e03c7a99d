"""Ids that a seed decides, in place of the store's random ones."""

import re
from random import Random

from memloft.storage.entries import ID_DIGITS, ID_LETTERS, ID_SHAPE

_SHAPE = re.compile(ID_SHAPE)


class Aliases:
    """They look like real ids. With them a run repeats exactly, and rollouts share contexts."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        self._shown: dict[str, str] = {}

    def learn(self, entry_id: str) -> None:
        if entry_id not in self._shown:
            choose = self._random.choice
            rest = self._random.choices(ID_LETTERS + ID_DIGITS, k=5)
            self._shown[entry_id] = "".join([choose(ID_LETTERS), choose(ID_DIGITS), *rest])

    def to_model(self, text: str) -> str:
        return _SHAPE.sub(lambda found: self._shown.get(found[0], found[0]), text)

    def to_store(self, text: str) -> str:
        real = {alias: entry_id for entry_id, alias in self._shown.items()}
        return _SHAPE.sub(lambda found: real.get(found[0], found[0]), text)
