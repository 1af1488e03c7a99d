"""Turns what the reader makes of each word into statements: SaliMory's filter, with no LLM."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from memloft.salience import masked
from memloft.salience.reader import Label, Reader, Reading, Words
from memloft.salience.spoken import (
    LEFT_OUT,
    LINE_BREAK,
    question_in,
    quotations,
    spoken,
    with_question,
)
from memloft.search.noise import is_noise
from memloft.settings.groups import SalienceSettings
from memloft.text.sentences import sentence_spans

LASTING = (Label.IDENTITY, Label.SAFETY, Label.FACT, Label.TASTE, Label.RULE)
LONGEST_STATEMENT = 600

_COLUMNS = {label: column for column, label in enumerate(Label)}
_LASTING = [_COLUMNS[label] for label in LASTING]
_EVENT, _OTHER_LANGUAGE = _COLUMNS[Label.EVENT], _COLUMNS[Label.OTHER_LANGUAGE]
# How sure the reader must be that a new statement opens. A wrong cut between words leaves scraps.
_OPENS_BETWEEN_WORDS, _OPENS_AFTER_A_MARK, _OPENS_AFTER_A_SENTENCE = 0.75, 0.6, 0.15
_SURE_OF_AN_EVENT, _SURE_OF_AN_ASIDE = 0.8, 0.5
# A rule that is wrongly taken for a general one reaches other projects.
_SURE_OF_EVERYWHERE = 0.75
# A turn with no question mark seldom asks, and would lend its words to the user.
_ANSWERS_A_QUESTION, _ANSWERS_A_REMARK = 0.5, 0.95
_SURE_OF_A_WORD, _SHORT_RULE_WORDS = 0.85, 4
_BETWEEN_NEIGHBOURS = re.compile(r"[ ,;:—–-]+")
_REFERS_BACK = re.compile(
    r"(?:\S+ )?(?:s?hes?|its?|they|him|his|her|them|their|mine|which|who)\b", re.IGNORECASE
)
_LONGEST_LEAD = 100
_TRAILING = re.compile(r"[\s,;:—–-]+$")
# The reader knows English alone. In these languages, a statement in the first person is kept.
_CJK_FIRST_PERSON = re.compile("我|私|僕")
_CJK_QUESTION = re.compile(r"[?？吗嗎呢か]\W*$")
_CJK_TASTE = re.compile("喜欢|喜歡|讨厌|討厭|好き|嫌い")


class ExtractedFact(NamedTuple):
    """A statement worth keeping, and the words of the message that it rests on.

    Attributes:
        reading: None if it is not the reader's own.
        answers: It holds the question that the turn before asked.
        everywhere: It is a rule that the user gave for all their projects.
    """

    text: str
    kind: str
    quote: str
    reading: Reading | None = None
    answers: bool = False
    everywhere: bool = False


class Extraction(NamedTuple):
    """A message's statements, and the reading of the message as a whole."""

    facts: list[ExtractedFact]
    reading: Reading


class _Part(NamedTuple):
    start: int
    end: int
    salience: float
    reading: Reading
    answers: bool = False
    everywhere: bool = False
    foreign: float = 0.0
    command: float = 0.0


def extract(reader: Reader, text: str, before: str, settings: SalienceSettings) -> Extraction:
    """The most salient statements of a user's message, in their order.

    Args:
        before: The turn that it replies to, or nothing.
    """
    says_nothing, was_asked = is_noise(text), "?" in question_in(before)
    # Even "yes" says something after a question.
    if says_nothing and not was_asked:
        return Extraction([], Reading(Label.PASSING))
    own = spoken(text)
    parts = [
        *_parts(own, reader.words(text, before), was_asked=was_asked),
        *_in_chinese_or_japanese(own),
    ]
    kept = [
        part
        for part in parts
        if part.salience >= settings.threshold and part.end - part.start <= LONGEST_STATEMENT
        if part.answers or not says_nothing
        if not masked.says_nothing(own[part.start : part.end])
    ]
    kept = [part for part in _joined(own, kept) if not _is_a_scrap(own, part)]
    asides = [part for part in parts if max(part.foreign, part.command) >= _SURE_OF_AN_ASIDE]
    kept = [_with_its_lead(own, part, kept + asides) for part in kept]
    best = sorted(kept, key=lambda part: -part.salience)[: settings.facts_per_message]
    facts = (_as_fact(text, before, part) for part in sorted(best))
    return Extraction(list({fact.quote: fact for fact in facts}.values()), _as_a_whole(own, parts))


def _joined(own: str, parts: Sequence[_Part]) -> list[_Part]:
    """A scrap such as "not in tests either" means nothing without the statement beside it."""
    joined: list[_Part] = []
    for part in parts:
        if joined and _belong_together(own, joined[-1], part):
            last = joined.pop()
            surer = max(last, part, key=lambda each: each.reading.sureness)
            everywhere = last.everywhere or part.everywhere
            part = surer._replace(start=last.start, end=part.end, everywhere=everywhere)
        joined.append(part)
    return joined


def _with_its_lead(own: str, part: _Part, barred: Sequence[_Part]) -> _Part:
    """A pronoun needs the talk before it: "shoes for Mabli" before "she's a size 2"."""
    if part.answers or not _REFERS_BACK.match(own, part.start, part.end):
        return part
    start = max((at for at, _ in sentence_spans(own[: part.start])), default=part.start)
    lead = own[start : part.start]
    is_plain = len(lead) <= _LONGEST_LEAD and LINE_BREAK not in lead and LEFT_OUT not in lead
    is_taken = any(start < each.end <= part.start for each in barred)
    return part._replace(start=start) if is_plain and not is_taken else part


def _belong_together(own: str, first: _Part, second: _Part) -> bool:
    are_rules = first.reading.label is second.reading.label is Label.RULE
    return (
        _BETWEEN_NEIGHBOURS.fullmatch(own, first.end, second.start) is not None
        and not (first.answers or second.answers)
        and second.end - first.start <= LONGEST_STATEMENT
        and min(_words(own, first), _words(own, second)) <= (_SHORT_RULE_WORDS if are_rules else 1)
    )


def _is_a_scrap(own: str, part: _Part) -> bool:
    """One word is a statement only as an answer, or if it surely is, as "Diabetic" is."""
    return _words(own, part) == 1 and not part.answers and part.reading.sureness < _SURE_OF_A_WORD


def _words(own: str, part: _Part) -> int:
    """Other languages may have no spaces, so there each character counts."""
    text = own[part.start : part.end]
    return len(text if part.reading.label is Label.OTHER_LANGUAGE else text.split())


def _as_a_whole(own: str, parts: Sequence[_Part]) -> Reading:
    """One command is enough to matter, but a pasted text must be much of the message."""
    left_out = sum(len(each) for each in re.findall(f"{LEFT_OUT} *", own))
    foreign = left_out + sum(part.foreign * (part.end - part.start) for part in parts)
    share = min(foreign / max(len(own), 1), 1.0)
    command = max((part.command for part in parts), default=0.0)
    return Reading(Label.COMMAND, command) if command > share else Reading(Label.FOREIGN, share)


def commands_in(reader: Reader, text: str) -> list[tuple[int, int]]:
    """Where a text tells someone to do something."""
    parts = _parts(spoken(text), reader.words(text))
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


def _parts(own: str, words: Words, *, was_asked: bool = False) -> Iterator[_Part]:
    """Cuts a message where the reader says that something new opens, and labels each part."""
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
        if LINE_BREAK in gap or LEFT_OUT in gap or (" " in gap and opens >= bar):
            cuts.append(index)
    quoted = quotations(own)
    sure_of_an_answer = _ANSWERS_A_QUESTION if was_asked else _ANSWERS_A_REMARK
    for first, stop in pairwise([*cuts, len(places)]):
        inside = places[first:stop]
        shares = words.labels[inside].mean(axis=0)
        start, end = _whole_words(own, words.spans[inside[0]][0], words.spans[inside[-1]][1])
        if any(opens <= words.spans[inside[0]][0] < closes for opens, closes in quoted):
            yield _Part(start, end, 0.0, Reading(Label.FOREIGN), foreign=1.0)
            continue
        yield _Part(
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
    return start, start + len(_TRAILING.sub("", own[start:end]))


def _in_chinese_or_japanese(own: str) -> Iterator[_Part]:
    for start, end in sentence_spans(re.sub(f"[{LINE_BREAK}{LEFT_OUT}]", "\n", own)):
        sentence = own[start:end]
        if _CJK_FIRST_PERSON.search(sentence) and not _CJK_QUESTION.search(sentence):
            yield _Part(start, end, 1.0, Reading(Label.OTHER_LANGUAGE))


def _as_fact(text: str, before: str, part: _Part) -> ExtractedFact:
    quote = text[part.start : part.end]
    answers = part.answers and bool(before.strip())
    label = part.reading.label
    shapes_replies = label in (Label.TASTE, Label.RULE) or _CJK_TASTE.search(quote)
    return ExtractedFact(
        with_question(before, quote) if answers else quote,
        "preference" if shapes_replies else "fact",
        quote,
        part.reading,
        answers,
        everywhere=part.everywhere and label is Label.RULE and not answers,
    )
