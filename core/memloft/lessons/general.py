"""A lesson's general form, with typed placeholders for what ties it to one domain."""

import re

_PLACEHOLDERS = {
    "<url>": re.compile(r"\bhttps?://\S*[^\s.,;)]"),
    "<email>": re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"),
    "<date>": re.compile(r"\b\d{4}-\d\d-\d\d\b|\b\d\d?/\d\d?/\d{4}\b"),
    "<id>": re.compile(r"\b[A-Z]{1,8}-\d{2,}\b|#\d{2,}\b"),
    # Capitalised words inside a sentence. Numbers and codes stay: they are often the rule itself.
    "<name>": re.compile(r"(?<=[a-z,;] )[A-Z][a-z]\w*(?: [A-Z][a-z]\w*)*"),
}


def general_form(text: str) -> str:
    for placeholder, pattern in _PLACEHOLDERS.items():
        text = pattern.sub(placeholder, text)
    return text
