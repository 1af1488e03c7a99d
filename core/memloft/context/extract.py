"""Shortening without an LLM: keep the sentences that say the most."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from memloft.models.tokens import count_tokens, fitting_length
from memloft.search.terms import terms
from memloft.text.sentences import split_sentences

# Data and logs have no sentences, so a long run is cut up, at white space where there is some.
_PIECE = re.compile(r"\S.{0,239}(?!\S)|\S{240}")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
_SPEAKER_WEIGHTS = {"user": 2.5, "tool": 0.7}
_ASKED_FOR_WEIGHT = 4.0
# Added to each line's cost when ranking, or "Hi!" would beat every real sentence.
_LINE_PENALTY = 20


class SpokenLine(NamedTuple):
    """One sentence, and who said it: a role, then perhaps a name."""

    speaker: str
    text: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


def lines_of(text: str, speaker: str = "") -> list[SpokenLine]:
    return [
        SpokenLine(speaker, piece)
        for sentence in split_sentences(text)
        for piece in _PIECE.findall(" ".join(sentence.split()))
    ]


def extract(lines: Sequence[SpokenLine], tokens: int, question: str = "") -> str:
    """The most telling lines that fit in `tokens`, in their order and without repeats.

    A line is worth the words that it adds to those already chosen. Rare words count for more,
    as do the question's words and what users say about themselves.
    """
    lines = list(dict.fromkeys(lines))
    words = [set(terms(line.text)) for line in lines]
    counts = Counter(word for each in words for word in each)
    asked = set(terms(question))
    worth = {
        word: math.log(1 + len(lines) / count) * (_ASKED_FOR_WEIGHT if word in asked else 1)
        for word, count in counts.items()
    }
    costs = [count_tokens(str(line)) + 1 for line in lines]
    covered: set[str] = set()

    def rank(index: int) -> tuple[float, int]:
        added = math.fsum(worth[word] for word in words[index] - covered)
        return -added * _weight(lines[index]) / (costs[index] + _LINE_PENALTY), index

    queue = sorted(map(rank, range(len(lines))))
    best = lines[queue[0][1]] if queue else ""
    chosen = []
    left = tokens
    while queue:
        _, index = heapq.heappop(queue)
        if costs[index] > left or words[index] <= covered:
            continue
        # Ranks only worsen as words are covered, so only the head needs a fresh one.
        fresh = rank(index)
        if queue and fresh > queue[0]:
            heapq.heappush(queue, fresh)
            continue
        chosen.append(index)
        covered |= words[index]
        left -= costs[index]
    return "\n".join(str(lines[index]) for index in sorted(chosen)) or cut(str(best), tokens)


def cut(text: str, tokens: int) -> str:
    """The text if it fits, and otherwise its start and an ellipsis."""
    if count_tokens(text) <= tokens:
        return text
    start = text[: fitting_length(text, tokens - 1)].rstrip()
    # By a real count, the ellipsis may take several tokens.
    while start and count_tokens(f"{start}…") > tokens:
        start = start[:-1].rstrip()
    return start and f"{start}…"


def _weight(line: SpokenLine) -> float:
    role = line.speaker.partition(" ")[0]
    weight = _SPEAKER_WEIGHTS.get(role, 1.0)
    if line.text.endswith(("?", "？")):
        return weight / 2
    return weight * 1.5 if role == "user" and _FIRST_PERSON.search(line.text) else weight
