"""Gives each statement the words that it needs to make sense alone."""

import re
from collections.abc import Sequence

from memloft.salience.parts import TRAILING, Part, parts_of
from memloft.salience.reader import Label, Reader
from memloft.salience.spoken import LEFT_OUT, LINE_BREAK
from memloft.text.masking import MASK
from memloft.text.sentences import sentence_spans

LONGEST_STATEMENT = 600
_SURE_OF_A_WORD, _SHORT_RULE_WORDS = 0.85, 4
_BETWEEN_NEIGHBOURS = re.compile(r"[ ,;:—–-]+")
_REFERS_BACK = re.compile(
    r"(?:\S+ )?(?:s?hes?|its?|they|him|his|her|them|their|mine|which|who)\b", re.IGNORECASE
)
_LONGEST_LEAD, _LONGEST_GAP, _LONGEST_REST = 100, 40, 60
_MOST_WORDS_THAT_LEAN, _SALIENT_ALONE = 10, 0.3
_FEWEST_WORDS_OF_A_REST = 3
_SURE_AFTER_AN_ASIDE = 0.9
_WORD = re.compile(r"\w\S*")
_END_OF_A_CLAUSE = re.compile(rf"[.,;:!?]\W*\s|\s[-—–]+\s+|[{LINE_BREAK}{LEFT_OUT}]\s*")


def whole_statements(
    reader: Reader, own: str, parts: Sequence[Part], asides: Sequence[Part]
) -> list[Part]:
    """No statement grows into one of the `asides`, which are commands and others' words."""
    kept = [part for part in _joined(own, parts) if not _is_a_scrap(own, part)]
    return _standing_alone(reader, own, _as_clauses(own, kept, asides), asides)


def _joined(own: str, parts: Sequence[Part]) -> list[Part]:
    """A scrap such as "not in tests either" means nothing without the statement beside it."""
    joined: list[Part] = []
    for part in parts:
        if joined and _belong_together(own, joined[-1], part):
            part = _as_one(joined.pop(), part)
        joined.append(part)
    return joined


def _as_one(first: Part, second: Part) -> Part:
    """It is about safety if either is, and is otherwise what the surer of them is."""
    main = max(first, second, key=lambda e: (e.reading.label is Label.SAFETY, e.reading.sureness))
    return main._replace(
        start=first.start,
        end=second.end,
        answers=first.answers,
        everywhere=first.everywhere or second.everywhere,
    )


def _as_clauses(own: str, parts: Sequence[Part], asides: Sequence[Part]) -> list[Part]:
    """The rest of a clause can turn its meaning: "one of the few pets" "I'm not allergic to"."""
    edges = [0, *(found.end() for found in _END_OF_A_CLAUSE.finditer(own)), len(own)]
    # Dictation has no marks, and so no clauses to go by.
    if not _END_OF_A_CLAUSE.search(f"{own} "):
        return list(parts)

    def adds_to_it(start: int, end: int) -> bool:
        rest = own[start:end]
        is_taken = any(start < each.end and each.start < end for each in (*parts, *asides))
        is_short = len(rest) <= _LONGEST_REST and "?" not in rest and MASK not in rest
        return is_short and len(_WORD.findall(rest)) >= _FEWEST_WORDS_OF_A_REST and not is_taken

    whole = []
    for part in parts:
        start = max(edge for edge in edges if edge <= part.start)
        start = part.start - len(own[start : part.start].lstrip())
        end = min(edge for edge in edges if edge >= part.end)
        end = part.end + len(TRAILING.sub("", own[part.end : end]))
        # What follows "that", as in "please remember that", is a clause of its own.
        if own.endswith(" that ", 0, part.start) or not adds_to_it(start, part.start):
            start = part.start
        whole.append(part._replace(start=start, end=end if adds_to_it(part.end, end) else part.end))
    return whole


def _standing_alone(
    reader: Reader, own: str, parts: Sequence[Part], asides: Sequence[Part]
) -> list[Part]:
    """What means nothing by itself, as "ends 5582" does, is kept with the words before it."""
    whole: list[Part] = []
    for part in parts:
        leans = not part.answers and _leans(reader, own, part)
        if leans and whole and _may_join(own, whole[-1], part, asides):
            part = _as_one(whole.pop(), part)
        elif leans or (not part.answers and _REFERS_BACK.match(own, part.start, part.end)):
            if _is_about_an_aside(part, [*whole, *asides], asides):
                continue
            part = _with_its_lead(own, part, [*whole, *asides])
        whole.append(part)
    return whole


def _is_about_an_aside(part: Part, others: Sequence[Part], asides: Sequence[Part]) -> bool:
    """As "it's only a spare" is, after "wipe the board"."""
    last = max((each for each in others if each.end <= part.start), default=None)
    is_sure = part.salience >= _SURE_AFTER_AN_ASIDE or part.reading.label is Label.SAFETY
    return last in asides and not is_sure


def _leans(reader: Reader, own: str, part: Part) -> bool:
    """Whether a short part is a statement only beside what is said before it."""
    is_short = _words(own, part) <= _MOST_WORDS_THAT_LEAN
    if not (is_short and own[: part.start].strip()) or part.reading.label is Label.OTHER_LANGUAGE:
        return False
    alone = parts_of(own[part.start : part.end], reader.words(own[part.start : part.end]))
    return max((each.salience for each in alone), default=0.0) < _SALIENT_ALONE


def _may_join(own: str, first: Part, second: Part, asides: Sequence[Part]) -> bool:
    """A lasting fact is not joined to an event, which nothing could ever replace."""
    return (
        _is_plain(own, first.end, second.start, asides)
        and second.start - first.end <= _LONGEST_GAP
        and second.end - first.start <= LONGEST_STATEMENT
        and (second.reading.label is Label.EVENT or first.reading.label is not Label.EVENT)
    )


def _is_plain(own: str, start: int, end: int, barred: Sequence[Part]) -> bool:
    is_taken = any(start < each.end <= end for each in barred)
    return not is_taken and LINE_BREAK not in own[start:end] and LEFT_OUT not in own[start:end]


def _with_its_lead(own: str, part: Part, barred: Sequence[Part]) -> Part:
    """A pronoun needs the talk before it: "shoes for Mabli" before "she's a size 2"."""
    start = max((at for at, _ in sentence_spans(own[: part.start])), default=part.start)
    fits = part.start - start <= _LONGEST_LEAD and _is_plain(own, start, part.start, barred)
    return part._replace(start=start) if fits else part


def _belong_together(own: str, first: Part, second: Part) -> bool:
    are_rules = first.reading.label is second.reading.label is Label.RULE
    return (
        _BETWEEN_NEIGHBOURS.fullmatch(own, first.end, second.start) is not None
        and not (first.answers or second.answers)
        and second.end - first.start <= LONGEST_STATEMENT
        and min(_words(own, first), _words(own, second)) <= (_SHORT_RULE_WORDS if are_rules else 1)
    )


def _is_a_scrap(own: str, part: Part) -> bool:
    """One word is a statement only as an answer, or if it surely is, as "Diabetic" is."""
    return _words(own, part) == 1 and not part.answers and part.reading.sureness < _SURE_OF_A_WORD


def _words(own: str, part: Part) -> int:
    """Other languages may have no spaces, so there each character counts."""
    text = own[part.start : part.end]
    return len(text if part.reading.label is Label.OTHER_LANGUAGE else text.split())
