"""Masks credentials, by what a value is (`shapes`) and where it stands (the other modules).

The time is linear: each repetition is bounded, or starts only where its run of characters does.
"""

from memloft.text.masking import labels, nearby, places, shapes, unlabelled
from memloft.text.masking.values import Span

MASK = "[masked]"


def secret_spans(text: str) -> list[Span]:
    """In order. They may overlap."""
    ways = (shapes, labels, places, nearby, unlabelled)
    return sorted(span for way in ways for span in way.find(text))


def mask_secrets(text: str) -> str:
    kept: list[str] = []
    position = 0
    for start, end in secret_spans(text):
        if start > position or not kept:
            kept += [text[position:start], MASK]
        position = max(position, end)
    return "".join(kept) + text[position:]
