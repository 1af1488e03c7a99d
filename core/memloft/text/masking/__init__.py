"""Masks credentials: by rule where their form or place is fixed, and elsewhere by a trained judge.

The time is linear: each repetition is bounded, or starts only where its run of characters does.
"""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from memloft.text.masking import candidates, places, shapes
from memloft.text.masking.features import Tokens
from memloft.text.masking.values import Kind, Span

MASK = "[masked]"
CUES = Path(__file__).with_name("cues.json")
# A mask changes the words around its neighbours, and a text may be screened twice on its way in.
_MOST_PASSES = 3


def secret_spans(text: str) -> list[Span]:
    """In order. They may overlap."""
    return sorted([*shapes.find(text), *places.find(text), *_judged(text)])


def _judged(text: str) -> Iterable[Span]:
    tokens = Tokens(text, _cues())
    if not (spans := candidates.find(text, tokens.is_cued)):
        return ()
    # Importing NumPy would add a third to the time of a hook, and most texts do not need it.
    from memloft.text.masking.judge import secrets_among

    return secrets_among(text, tokens, spans, again=MASK in text)


@cache
def _cues() -> dict[Kind, frozenset[str]]:
    return {kind: frozenset(stems) for kind, stems in json.loads(CUES.read_bytes()).items()}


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
