"""Things that must match exactly: error codes, versions, paths, ticket numbers, names in code."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_MOST = 8
_WORD = re.compile(r"(?<![\w#])#?[A-Za-z0-9_]+(?:(?:[./\\:@-]|::)[A-Za-z0-9_]+)*")
_FORMS = re.compile(
    r"""\d\.\d+\.\d | ^v\d+\.\d              # a version or an address
    | [A-Za-z][-_]?\d{2} | ^\#\d             # a code or a ticket
    | ^(?=.*\d[A-Za-z]+\d).{6} | \d{5} | ^(?!19|20)\d{4}$ | \d{3}-\d{3}  # a hash or a long number
    | [A-Za-z0-9]_[A-Za-z0-9] | [a-z]{2}[A-Z][a-z]{2} | ::  # a name in code
    | [A-Za-z]{2}\.[A-Za-z]{2} | [/\\].*[/\\.]  # a file or a path
    """,
    re.VERBOSE,
)


def identifiers(text: str) -> tuple[str, ...]:
    found = (word for word in _WORD.findall(text) if len(word) <= 200 and _FORMS.search(word))
    bare = (re.sub(r"^(?:#|v(?=\d+\.))", "", word.lower()) for word in found)
    return tuple(dict.fromkeys(bare))[:_MOST]


def occurrences(wanted: Sequence[str], texts: Sequence[str]) -> NDArray[np.bool_]:
    """A row for each text and a column for each identifier. "2.1.1" is not in "2.1.10"."""
    patterns = [
        re.compile(rf"(?<!\w)(?<!\d\.)v?{re.escape(each)}(?!\w|[.-]\d)", re.IGNORECASE)
        for each in wanted
    ]
    found = [[bool(pattern.search(text)) for pattern in patterns] for text in texts]
    return np.array(found, np.bool_).reshape(len(texts), len(wanted))
