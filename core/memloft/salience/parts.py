"""Cuts a text where the reader says that something new opens, and labels the parts."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from memloft.salience import masked
from memloft.salience.reader import Label, Reader, Reading, Words
from memloft.salience.spoken import (
    LEFT_OUT,
    LINE_BREAK,
    quotations,
    spoken,
)
from memloft.text.sentences import sentence_spans

LASTING = (Label.IDENTITY, Label.SAFETY, Label.FACT, Label.TASTE, Label.RULE)

_COLUMNS = {label: column for column, label in enumerate(Label)}
_LASTING = [_COLUMNS[label] for label in LASTING]
_EVENT, _OTHER_LANGUAGE = _COLUMNS[Label.EVENT], _COLUMNS[Label.OTHER_LANGUAGE]
# How sure the reader must be that a new statement opens. A wrong cut between words leaves scraps.
_OPENS_BETWEEN_WORDS, _OPENS_AFTER_A_MARK, _OPENS_AFTER_A_SENTENCE = 0.75, 0.6, 0.15
_SURE_OF_AN_EVENT = 0.8
# A rule that is wrongly taken for a general one reaches other projects.
_SURE_OF_EVERYWHERE = 0.75
# A turn with no question mark seldom asks, and would lend its words to the user.
_ANSWERS_A_QUESTION, _ANSWERS_A_REMARK = 0.5, 0.95
# The reader often cuts after one, where it belongs to neither side.
_CONJUNCTION = re.compile(r" (?:and|but|so|since|because|['’]cause|while)$")
_NAMES = re.compile("[A-Z][a-z]+(?: [A-Z][a-z]|, [A-Z][a-z]+(?:,| and) [A-Z])")
TRAILING = re.compile(rf"[\s,;:—–{LINE_BREAK}{LEFT_OUT}-]+$")


class Part(NamedTuple):
    start: int
    end: int
    salience: float
    reading: Reading
    answers: bool = False
    everywhere: bool = False
    foreign: float = 0.0
    command: float = 0.0


def commands_in(reader: Reader, text: str) -> list[tuple[int, int]]:
    """Where a text tells someone to do something."""
    parts = parts_of(spoken(text), reader.words(text))
    return [
        (part.start, part.end)
        for part in parts
        if part.command + part.salience * (part.reading.label is Label.RULE) > 0.5
    ]


def reading_of(reader: Reader, statement: str) -> Reading:
    """For a text that someone chose to store, which is therefore never passing talk."""
    words = reader.words(statement)
    spelled = [statement[start].isalpha() for start, _ in words.spans]
    if not any(spelled):
        return Reading(Label.FACT)
    shares = words.labels[spelled].mean(axis=0)
    if shares[_OTHER_LANGUAGE] > 0.5:
        return Reading(Label.OTHER_LANGUAGE)
    return _reading(shares, words.personal[spelled])


def _reading(shares: np.ndarray, personal: np.ndarray) -> Reading:
    label = _likeliest(shares)
    return Reading(label, float(shares[_COLUMNS[label]]), bool(personal.mean() > 0.5))


def _likeliest(shares: np.ndarray) -> Label:
    """Only a sure event is one, since an event can never be replaced."""
    if shares[_EVENT] > max(shares[_LASTING].sum(), _SURE_OF_AN_EVENT * shares[_EVENT:].sum()):
        return Label.EVENT
    return LASTING[int(shares[_LASTING].argmax())]


def parts_of(own: str, words: Words, *, was_asked: bool = False) -> Iterator[Part]:
    places = [place for place, (start, _) in enumerate(words.spans) if own[start].isalnum()]
    if not places:
        return
    sentence_starts = np.array([start for start, _ in sentence_spans(own)])
    worth = words.labels[:, _EVENT:].sum(axis=1)
    cuts, secret_clauses = [0], masked.clause_starts(own)
    for index, (last, place) in enumerate(pairwise(places), 1):
        end, start = words.spans[last][1], words.spans[place][0]
        gap = own[end:start]
        after_a_sentence = np.any((end < sentence_starts) & (sentence_starts <= start))
        within = _OPENS_AFTER_A_MARK if gap.strip() else _OPENS_BETWEEN_WORDS
        bar = _OPENS_AFTER_A_SENTENCE if after_a_sentence else within
        opens = max(words.opens[place], abs(worth[place] - worth[last]), start in secret_clauses)
        # With no space between them, two words are one: "isn't", "2.1", "a/b".
        amid_names = _NAMES.match(own, words.spans[last][0])
        if LINE_BREAK in gap or LEFT_OUT in gap or (" " in gap and opens >= bar and not amid_names):
            cuts.append(index)
    quoted = quotations(own)
    sure_of_an_answer = _ANSWERS_A_QUESTION if was_asked else _ANSWERS_A_REMARK
    for first, stop in pairwise([*cuts, len(places)]):
        inside = places[first:stop]
        shares = words.labels[inside].mean(axis=0)
        start, end = _whole_words(own, words.spans[inside[0]][0], words.spans[inside[-1]][1])
        if any(opens <= words.spans[inside[0]][0] < closes for opens, closes in quoted):
            yield Part(start, end, 0.0, Reading(Label.FOREIGN), foreign=1.0)
            continue
        yield Part(
            start,
            end,
            salience=float(shares[_EVENT:].sum()),
            reading=_reading(shares, words.personal[inside]),
            answers=bool(words.answers[inside].mean() > sure_of_an_answer),
            everywhere=bool(words.everywhere[inside].mean() > _SURE_OF_EVERYWHERE),
            foreign=float(shares[_COLUMNS[Label.FOREIGN]]),
            command=float(shares[_COLUMNS[Label.COMMAND]]),
        )


def _whole_words(own: str, start: int, end: int) -> tuple[int, int]:
    """Takes in the marks that cling to a part's ends, such as "$" or a full stop."""
    stops = f" \t\r{LINE_BREAK}{LEFT_OUT}"
    while start and own[start - 1] not in stops:
        start -= 1
    while end < len(own) and own[end] not in stops:
        end += 1
    if own[end:].lstrip(" ")[:1].isalnum() and (dangling := _CONJUNCTION.search(own, start, end)):
        end = dangling.start()
    return start, start + len(TRAILING.sub("", own[start:end]))
