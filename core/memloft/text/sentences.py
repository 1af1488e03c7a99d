"""Where sentences start and end."""

import re

_BREAK = re.compile(r"""(?<=[.!?…])["'”’)\]]*(?P<gap>\s+)|(?<=[。！？])|(?<!\s)[^\S\n]*\n\s*""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-HJ-Z]|Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|Inc|Ltd|Co|No|Mt|vs|approx|e\.g|i\.e)|^\d+)\.$"
)
_CLAUSE_BREAK = re.compile(r"(?<=[,;:—–])\s+|(?<=[，；])\s*|(?<= -) +")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence or line, without the white space around it."""
    spans = []
    start = len(text) - len(text.lstrip())
    for found in _BREAK.finditer(text):
        end = found.start("gap") if found["gap"] else found.start()
        if "\n" not in found[0] and _ABBREVIATION.search(text[max(start, end - 12) : end]):
            continue
        if end > start:
            spans.append((start, end))
        start = max(start, found.end())
    end = len(text.rstrip())
    return [*spans, (start, end)] if end > start else spans


def clause_spans(sentence: str) -> list[tuple[int, int]]:
    """The parts between commas and the like, each with the mark that ends it."""
    bounds = [0, *(end for gap in _CLAUSE_BREAK.finditer(sentence) for end in gap.span())]
    spans = zip(bounds[::2], [*bounds[1::2], len(sentence)], strict=True)
    return [(start, end) for start, end in spans if end > start]


def split_clauses(sentence: str) -> list[str]:
    return [sentence[start:end] for start, end in clause_spans(sentence)]


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
