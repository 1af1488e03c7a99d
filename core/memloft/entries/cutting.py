"""Takes words out of a text, and leaves the rest as it was written."""

import re
from collections.abc import Collection, Iterable, Iterator

from memloft.text.sentences import clause_spans, sentence_spans

_CLAUSE_END = r"(?!\w| (?!and\b)\w)"


def without_quotes(text: str, quotes: Iterable[str], *, whole_clauses: bool) -> str:
    """With `whole_clauses`, cutting "I have a cat" leaves "I have a catamaran" alone."""
    for quote in sorted(quotes, key=len, reverse=True):
        ends = _CLAUSE_END if whole_clauses and quote[-1].isalnum() else ""
        text = re.sub(rf"{re.escape(quote)}{ends}[;,]? ?(?:and )?", lambda _: "", text)
    return text.strip()


def without_phrases(text: str, phrases: Collection[str]) -> str:
    """Cuts whole sentences and clauses. Of the two gaps around one, the wider is kept."""
    if not phrases:
        return text
    parts, gap, position = [], "", 0
    for start, end in _spans(text, phrases):
        gap = max(gap or text[position:start], text[position:start], key=lambda e: e.count("\n"))
        if text[start:end] not in phrases:
            parts += [gap, text[start:end]]
            gap = ""
        position = end
    return "".join(parts).strip()


def _spans(text: str, phrases: Collection[str]) -> Iterator[tuple[int, int]]:
    for start, end in sentence_spans(text):
        if text[start:end] in phrases:
            yield start, end
        else:
            yield from ((start + a, start + b) for a, b in clause_spans(text[start:end]))
