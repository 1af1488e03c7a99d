"""Markdown and plain text: each paragraph or bullet is a memory."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from markdown_it import MarkdownIt

from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements, Incoming
from memloft.private import without_private

SUFFIXES = (".md", ".markdown", ".txt", ".text")

_FRONT_MATTER = re.compile(r"\A--- *\n([\w-]+:.*\n(?>(?:[\w-]+:|[ \t-]).*\n|\n)*?)--- *(?:\n|\Z)")
_DATE = re.compile(r"""^date:[ \t"']*([^"'\n]+)""", re.IGNORECASE | re.MULTILINE)
_BOLD_LINE = re.compile(r"\*\*([^*\n]{0,80}[^*\n.!?])\*\*:?")
_QUOTE_MARKS = re.compile(r"^(?:> ?)+", re.MULTILINE)
_HEADING_CHARACTERS = 200
_DEEPEST_LIST = 100


def read(reading: Reading) -> Iterator[Incoming]:
    text = re.sub(r"\r\n?", "\n", reading.text()).lstrip()
    front = _FRONT_MATTER.match(text)
    date = _DATE.search(front[1]) if front else None
    at = reading.time(date[1]) if date else None
    yield ImportedStatements([replace(each, at=at) for each in paragraphs(text)])


def paragraphs(markdown: str) -> list[ImportedStatement]:
    """Each has the heading above it in its metadata. Code stays with the paragraph before it."""
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST_LIST})
    # The rule for quotations can take quadratic time, so a quotation is read as one paragraph.
    parser.disable(["inline", "reference", "code", "blockquote"])
    tokens = parser.parse(_FRONT_MATTER.sub("", without_private(markdown)))
    found: list[ImportedStatement] = []
    metadata: dict[str, str] = {}
    for before, token in pairwise([None, *tokens]):
        if token is None or token.type not in ("inline", "fence"):
            continue
        text = token.content if token.type == "fence" else _QUOTE_MARKS.sub("", token.content)
        text = text.strip()
        bold = _BOLD_LINE.fullmatch(text) if token.level == 1 else None
        if bold or (before and before.type == "heading_open"):
            metadata = {"heading": (bold[1] if bold else text)[:_HEADING_CHARACTERS]}
        elif token.type == "fence" and before and before.type == "paragraph_close" and found:
            found[-1] = replace(found[-1], text=f"{found[-1].text}\n```\n{token.content}```")
        else:
            found.append(ImportedStatement(text, metadata=metadata))
    return found
