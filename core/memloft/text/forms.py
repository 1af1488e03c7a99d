"""Unicode's normal forms."""

import unicodedata
from typing import Literal

_NORMALIZED_AT_ONCE = 1_024


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """In slices, because Python takes quadratic time to order a long run of combining marks."""
    size = _NORMALIZED_AT_ONCE
    slices = (text[start : start + size] for start in range(0, len(text), size))
    return "".join(unicodedata.normalize(form, each) for each in slices)
