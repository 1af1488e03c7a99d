"""Reads the model-written, model-labelled lives in `lives/`. Their README gives the format."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lives")
LASTING = "ISFTRG"

_MARK = re.compile(r"\[\[([ISFTRGEXC])(\+?) ?([^|\[\]]*?)([!~]?)\|(.*?)\]\](?!\])", re.S)
_USER = re.compile(r"U(?:\((.*?)\))? (.*)", re.S)


class Span(NamedTuple):
    """`change` is "!" if it makes the earlier spans of its topic untrue, and "~" if in part."""

    start: int
    end: int
    label: str
    answers: bool = False
    topic: str = ""
    change: str = ""


class Turn(NamedTuple):
    text: str
    before: str
    spans: list[Span]
    speaker: str | None = None
    space: str | None = None
    day: str = ""


class Life(NamedTuple):
    name: str
    file: str
    turns: list[Turn]

    @property
    def is_history(self) -> bool:
        """Else its turns have nothing to do with each other."""
        return not self.file.startswith(("remarks", "languages"))

    @property
    def held_out(self) -> bool:
        return self.is_history and zlib.crc32(self.name.encode()) % 9 == 0


def read_lives() -> list[Life]:
    return [life for path in sorted(FOLDER.glob("*.txt")) for life in _lives(path)]


def _lives(path: Path) -> Iterator[Life]:
    for block in re.split(r"^# ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
        title, *lines = block.splitlines()
        turns, before, day, space = [], "", "", None
        for line in filter(None, (each.replace("\\n", "\n") for each in lines)):
            if line.startswith("@ "):
                day, _, project = line[2:].partition(" ")
                before, space = "", project or None
            elif line.startswith("A "):
                before = line[2:]
            elif said := _USER.fullmatch(line):
                text, spans = _unmarked(said[2])
                turns.append(Turn(text, before, spans, said[1], space, day))
                before = text if said[1] else ""
            else:
                raise ValueError(f"In {path}, {line!r} must start with @, A or U.")
        yield Life(title.partition(":")[0], path.stem, turns)


def _unmarked(line: str) -> tuple[str, list[Span]]:
    text, spans, done = "", [], 0
    for mark in _MARK.finditer(line):
        label, answers, topic, change, words = mark.groups()
        text += line[done : mark.start()]
        spans.append(Span(len(text), len(text) + len(words), label, bool(answers), topic, change))
        text, done = text + words, mark.end()
    return text + line[done:], spans
