"""Turns what the reader makes of each word into statements: SaliMory's filter, with no LLM."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memloft.salience import masked
from memloft.salience.joining import LONGEST_STATEMENT, whole_statements
from memloft.salience.parts import Part, parts_of
from memloft.salience.reader import Label, Reader, Reading
from memloft.salience.spoken import (
    LEFT_OUT,
    LINE_BREAK,
    question_in,
    spoken,
    with_question,
)
from memloft.search.noise import is_noise
from memloft.settings.groups import SalienceSettings
from memloft.text.sentences import sentence_spans

_SURE_OF_AN_ASIDE = 0.5
# Words beside a command or a pasted text are often part of it, so the reader must be surer of them.
_BESIDE_AN_ASIDE = 0.5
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
        *parts_of(own, reader.words(text, before), was_asked=was_asked),
        *_in_chinese_or_japanese(own),
    ]
    reading = _as_a_whole(own, parts)
    bar = settings.threshold + _BESIDE_AN_ASIDE * reading.sureness * (1 - settings.threshold)
    kept = [
        part
        for part in parts
        if part.salience >= bar and part.end - part.start <= LONGEST_STATEMENT
        if part.answers or not says_nothing
        if not masked.says_nothing(own[part.start : part.end])
    ]
    asides = [part for part in parts if max(part.foreign, part.command) >= _SURE_OF_AN_ASIDE]
    kept = whole_statements(reader, own, kept, asides)
    best = sorted(kept, key=lambda part: -part.salience)[: settings.facts_per_message]
    facts = (_as_fact(text, before, part) for part in sorted(best))
    return Extraction(list({fact.quote: fact for fact in facts}.values()), reading)


def _as_a_whole(own: str, parts: Sequence[Part]) -> Reading:
    """One command is enough to matter, but a pasted text must be much of the message."""
    left_out = sum(len(each) for each in re.findall(f"{LEFT_OUT} *", own))
    foreign = left_out + sum(part.foreign * (part.end - part.start) for part in parts)
    share = min(foreign / max(len(own), 1), 1.0)
    command = max((part.command for part in parts), default=0.0)
    return Reading(Label.COMMAND, command) if command > share else Reading(Label.FOREIGN, share)


def _in_chinese_or_japanese(own: str) -> Iterator[Part]:
    for start, end in sentence_spans(re.sub(f"[{LINE_BREAK}{LEFT_OUT}]", "\n", own)):
        sentence = own[start:end]
        if _CJK_FIRST_PERSON.search(sentence) and not _CJK_QUESTION.search(sentence):
            yield Part(start, end, 1.0, Reading(Label.OTHER_LANGUAGE))


def _as_fact(text: str, before: str, part: Part) -> ExtractedFact:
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
