"""A lesson's general form, with typed placeholders for what ties it to one domain."""

import re
from collections.abc import Iterable

_PLACEHOLDERS = {
    "<url>": re.compile(r"\bhttps?://\S*[^\s.,;)]"),
    "<email>": re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"),
    "<date>": re.compile(r"\b\d{4}-\d\d-\d\d\b|\b\d\d?/\d\d?/\d{4}\b"),
    "<id>": re.compile(r"\b[A-Z]{1,8}-\d{2,}\b|#\d{2,}\b"),
    # Capitalised words inside a sentence. Numbers and codes stay: they are often the rule itself.
    "<name>": re.compile(r"(?<=[a-z,;] )[A-Z][a-z]\w*(?: [A-Z][a-z]\w*)*"),
}


def general_form(text: str, labels: Iterable[str] = ()) -> str:
    """A label stays, though it may look like a name: without it the rule says nothing."""
    wanted = sorted({each.strip() for each in labels} - {""}, key=len, reverse=True)
    named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, wanted))})(?!\w)", re.IGNORECASE)
    for placeholder, pattern in _PLACEHOLDERS.items():
        kept = [each.span() for each in named.finditer(text)] if wanted else []
        for found in reversed(list(pattern.finditer(text))):
            if not any(start < found.end() and found.start() < end for start, end in kept):
                text = text[: found.start()] + placeholder + text[found.end() :]
    return text
