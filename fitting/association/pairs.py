"""The model-written pairs in `pairs/`. A line is a statement, then cues that should recall it."""

import zlib
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("pairs")


class Association(NamedTuple):
    statement: str
    cues: list[str]
    is_task: bool
    is_common: bool

    @property
    def held_out(self) -> bool:
        """These are left for fitting the ranker, which must meet the model as a user would."""
        return zlib.crc32(self.statement.encode()) % 8 == 0


def read_associations() -> list[Association]:
    return [
        Association(statement, cues, path.stem.startswith("tasks"), path.stem.endswith("common"))
        for path in sorted(FOLDER.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip()
        for statement, *cues in [line.strip().split(" | ")]
    ]
