"""Reads the small model-labelled sets, which cover what the public ones lack."""

from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent / "labelled"


class LabelledLine(NamedTuple):
    role: str
    text: str
    cues: list[str]


def notes() -> list[list[LabelledLine]]:
    """The notes of each topic."""
    return [[_line("user", line) for line in lines] for lines in _sections("notes.txt")]


def chats() -> list[list[LabelledLine]]:
    return [[_line(*line.split(": ", 1)) for line in lines] for lines in _sections("chats.txt")]


def handbook() -> list[LabelledLine]:
    return [_line("user", line) for line in _lines("handbook.txt")]


def unrelated_cues() -> list[str]:
    return _lines("unrelated.txt")


def _line(role: str, line: str) -> LabelledLine:
    text, *cues = line.split(" | ")
    return LabelledLine(role, text, cues)


def _sections(name: str) -> list[list[str]]:
    sections: list[list[str]] = []
    for line in _lines(name):
        if line.startswith("["):
            sections.append([])
        else:
            sections[-1].append(line)
    return sections


def _lines(name: str) -> list[str]:
    lines = (_FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
