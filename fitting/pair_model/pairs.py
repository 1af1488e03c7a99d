"""The model-labelled training pairs, and their split."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
_REMARKS_APART = 3


class Pair(NamedTuple):
    earlier: str
    later: str
    replaces: bool
    held_out: bool


def read_pairs() -> list[Pair]:
    return [*_labelled(FOLDER / "pairs"), *_compatible(FOLDER / "remarks")]


def _labelled(folder: Path) -> Iterator[Pair]:
    """A group is an earlier statement, then later ones marked R (replaces), K (keeps), S (same)."""
    for earlier, *lines in _groups(folder):
        for line in lines:
            label, _, later = line.partition(" ")
            if label not in ("R", "K", "S") or not later:
                raise ValueError(f"In {folder}, {line!r} must start with R, K or S and a space.")
            yield Pair(earlier, later, label == "R", _is_held_out(earlier))


def _compatible(folder: Path) -> Iterator[Pair]:
    """A group is one person's remarks, of which none replaces another."""
    for remarks in _groups(folder):
        for index, earlier in enumerate(remarks):
            for later in remarks[index + 1 : index + 1 + _REMARKS_APART]:
                yield Pair(earlier, later, False, _is_held_out(remarks[0]))


def _groups(folder: Path) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.txt")):
        for group in path.read_text(encoding="utf-8").strip().split("\n\n"):
            yield group.strip().splitlines()


def _is_held_out(first_line: str) -> bool:
    """One group in twelve is kept for validation."""
    return zlib.crc32(first_line.encode()) % 12 == 0
