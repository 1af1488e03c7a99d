"""Text in `<private>` tags, which is never stored."""

import re

# It keeps the gap visible: "I am <private>not</private> well" must not turn into "I am well".
GAP = "[private]"

# "<private key>" is a placeholder, so an attribute needs its "=".
_TAG = re.compile(r"<\s*+(?P<closes>/)?\s*+private(?:\s++[\w-]++=[^<>]*+)?\s*+>", re.IGNORECASE)


def without_private(text: str) -> str:
    """Tags nest, and one that is never closed hides the rest. Empty if nothing else is said."""
    kept: list[str] = []
    position = depth = 0
    for tag in _TAG.finditer(text):
        if not tag["closes"]:
            kept += [] if depth else [text[position : tag.start()], GAP]
            depth += 1
        elif depth:
            depth, position = depth - 1, tag.end()
    rest = "".join(kept) + ("" if depth else text[position:])
    return "" if GAP in rest and not rest.replace(GAP, "").strip() else rest
