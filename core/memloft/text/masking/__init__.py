"""Masks credentials: by rule where their form or place is fixed, and elsewhere by a trained judge.

The time is linear: each repetition is bounded, or starts only where its run of characters does.
"""

from memloft.text.masking import judge, places, shapes
from memloft.text.masking.values import Span

MASK = "[masked]"
# A mask changes the words around its neighbours, and a text may be screened twice on its way in.
_MOST_PASSES = 3


def secret_spans(text: str) -> list[Span]:
    """In order. They may overlap."""
    return sorted(span for way in (shapes, places, judge) for span in way.find(text))


def mask_secrets(text: str) -> str:
    for _ in range(_MOST_PASSES):
        if (masked := _masked(text)) == text:
            break
        text = masked
    return text


def _masked(text: str) -> str:
    kept: list[str] = []
    position = 0
    for start, end in secret_spans(text):
        if text[position:start].strip() or not kept:
            kept += [text[position:start], MASK]
        position = max(position, end)
    return "".join(kept) + text[position:]
