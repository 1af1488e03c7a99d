"""Text in `<private>` tags, which is never stored."""

import re
from collections.abc import Iterator

# It keeps the gap visible: "I am <private>not</private> well" must not turn into "I am well".
GAP = "[private]"

# "<private key>" is a placeholder, so an attribute needs its "=".
_TAG = re.compile(r"<\s*+(?P<closes>/)?\s*+private(?:\s++[\w-]++=[^<>]*+)?\s*+>", re.IGNORECASE)


def without_private(text: str) -> str:
    """Empty if nothing else is said."""
    kept, position = [], 0
    for start, end in _spans(text):
        kept += [text[position:start], GAP]
        position = end
    rest = "".join(kept) + text[position:]
    return "" if GAP in rest and not rest.replace(GAP, "").strip() else rest


def private_passages(text: str) -> list[str]:
    return [_TAG.sub(" ", text[start:end]).strip() for start, end in _spans(text)]


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Tags nest, and one that is never closed hides the rest."""
    start = depth = 0
    for tag in _TAG.finditer(text):
        if not tag["closes"]:
            start = start if depth else tag.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, tag.end()
    if depth:
        yield start, len(text)
