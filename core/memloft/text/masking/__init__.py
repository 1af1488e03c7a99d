"""Masks credentials, by what a value is (`shapes`) and where it stands (`labels`, `places`).

The time is linear: each repetition is bounded, or starts only where its run of characters does.
"""

from memloft.text.masking import labels, places, shapes

MASK = "[masked]"


def mask_secrets(text: str) -> str:
    kept: list[str] = []
    position = 0
    for start, end in sorted([*shapes.find(text), *labels.find(text), *places.find(text)]):
        if start > position or not kept:
            kept += [text[position:start], MASK]
        position = max(position, end)
    return "".join(kept) + text[position:]
