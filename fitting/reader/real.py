"""Real users' messages. Only their digests and labels are kept here; the text is the caller's."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fitting.labelled import Span, Turn

FOLDER = Path(__file__).with_name("real")

_SPAN = re.compile(r"([A-Z])(\+?)(\d+)-(\d+)")


class RealTurn(NamedTuple):
    """Only the first `read` characters were labelled."""

    turn: Turn
    read: int
    is_coding: bool


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def real_turns(split: str, files: Sequence[Path]) -> list[RealTurn]:
    """The labelled messages of `train` or `test`, found in these gzipped conversations."""
    texts = {
        digest(text): (text, before, path.name.startswith("coding"))
        for path in files
        for text, before in _messages(path)
    }
    found = []
    for line in (FOLDER / f"{split}.txt").read_text(encoding="utf-8").splitlines():
        key, read, *marks = line.split()
        if key not in texts:
            raise SystemExit(f"No message of these files has the digest {key}. Is one missing?")
        spans = [
            Span(int(start), int(end), label, bool(answers))
            for label, answers, start, end in _SPAN.findall(" ".join(marks))
        ]
        text, before, is_coding = texts[key]
        found.append(RealTurn(Turn(text, before, spans), int(read), is_coding))
    return found


def _messages(path: Path) -> Iterator[tuple[str, str]]:
    for conversation in json.loads(gzip.decompress(path.read_bytes())):
        turns = conversation["turns"]
        for before, turn in zip([None, *turns], turns, strict=False):
            if turn["role"] == "user":
                replies = (
                    before and before["role"] != "user" and before["session"] == turn["session"]
                )
                yield turn["text"], before["text"] if replies else ""
