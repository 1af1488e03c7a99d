"""A simple sentence read as subject, relation and value. Anything harder has no reading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from memloft.replacement import lexicon
from memloft.replacement.statement import Statement
from memloft.replacement.words import Word, words_of

HOME = ("live", "in")
EMPLOYER = ("work", "at")
BE = ("be",)

_LONGEST_TEXT = 300
_ASKS = re.compile(r"[?？](?! [a-z])")
# A short answer, as it is stored with its question.
_ANSWERED = re.compile(r"(?:Who|What)(?: is|['’]s) your ([\w ]{1,60})\? — (.+)")
_WE = re.compile(r"\bwe\b", re.IGNORECASE)
_SYNONYMS = {
    ("reside", "in"): HOME,
    ("be", "living", "in"): HOME,
    ("be", "based", "in"): HOME,
    ("work", "for"): EMPLOYER,
    ("be", "working", "at"): EMPLOYER,
    ("be", "working", "for"): EMPLOYER,
    ("be", "employed", "by"): EMPLOYER,
    ("be", "employed", "at"): EMPLOYER,
}
_MOVES = {("moved", "to"), ("relocated", "to"), ("moved", "back", "to")}
_HELPERS = frozenset({"do", "does", "has", "have"})
_DROPPED = lexicon.CHANGE_ADVERBS | lexicon.IDLE_ADVERBS | {"not"}
_LINKS = lexicon.PREPOSITIONS | lexicon.COPULAS
_NOT_VERBS = _LINKS | lexicon.ARTICLES | {"'s", "and", ","}


@dataclass(frozen=True, slots=True)
class Claim:
    subject: tuple[Word, ...]
    relation: tuple[str, ...]
    value: tuple[Word, ...]
    """From the first word of the value to the end of the sentence."""
    past: bool
    negated: bool
    changed: bool
    """It says that something has changed: "now", "no longer", "moved"."""
    indefinite: bool
    """Its object is one of many: "a meeting"."""

    @property
    def about(self) -> str:
        return " ".join(word.text for word in self.subject)

    @property
    def frame(self) -> str:
        return f"{self.about}|{' '.join(self.relation)}"


@lru_cache(maxsize=20_000)
def claim_of(statement: Statement) -> Claim | None:
    if answer := _ANSWERED.fullmatch(statement.text):
        return claim_of(Statement(answer.expand(r"My \1 is \2"), statement.speaker))
    if len(statement.text) > _LONGEST_TEXT or _ASKS.search(statement.text):
        return None
    said = words_of(statement)
    if any(word.among(lexicon.ADDITIVES) or word.among(lexicon.MODALS) for word in said):
        return None
    words = [word for word in said if not word.among(_DROPPED)]
    verb = _find_verb(words)
    if verb is None:
        return None
    subject = tuple(word for word in words[:verb] if word.text not in lexicon.ARTICLES)
    if not subject or _is_vague(words[:verb]):
        return None
    negated = Word("not") in said
    predicate = words[verb:]
    if len(predicate) > 1 and predicate[0].text in _HELPERS and (negated or _is_past(predicate[1])):
        del predicate[0]
    start = _find_value(predicate)
    relation = (
        _base_form(predicate[0].text),
        *(word.text for word in predicate[1:start] if word.text not in lexicon.ARTICLES),
    )
    value = tuple(word for word in predicate[start:] if word.text not in lexicon.ARTICLES)
    if not value:
        return None
    moved = relation in _MOVES and not negated and _may_be_home(value[0], statement)
    return Claim(
        subject=subject,
        relation=HOME if moved else _SYNONYMS.get(relation, relation),
        value=value,
        past=_is_past(predicate[0]) and not moved,
        negated=negated,
        changed=moved or any(word.among(lexicon.CHANGE_ADVERBS) for word in said),
        indefinite=Word("a") in predicate or Word("an") in predicate,
    )


def _find_verb(words: Sequence[Word]) -> int | None:
    if len(words) > 1 and words[0].speaker and _may_be_verb(words[1]):
        return None if words[1].text == "and" else 1
    for index, word in enumerate(words):
        if index and word.among(lexicon.COPULAS):
            return index
    for index in range(1, len(words) - 1):
        before, word, after = words[index - 1 : index + 2]
        if word.capital or word.text in _NOT_VERBS or before.text in _NOT_VERBS:
            continue
        inflected = word.text.endswith("s") and not word.text.endswith(("ss", "us"))
        # A plural noun looks like a verb, but "of" or the real verb follows it.
        plural = after.text == "of" or (_is_past(after) and word.text != "has")
        if _is_past(word) or word.text in _HELPERS or (inflected and not plural):
            return index
    return None


def _may_be_verb(word: Word) -> bool:
    """After "I": not in "my car", nor in a title such as "I, Robot"."""
    return not word.capital and word.text not in ("'s", ",")


def _find_value(predicate: Sequence[Word]) -> int:
    """The value is the first name or number, or else what follows the relation's last link."""
    start = 1
    for index, word in enumerate(predicate[1:], 1):
        if word.capital or word.is_number:
            return index
        if word.text == "of":
            return index + 1
        if word.text in _LINKS:
            start = index + 1
    return start


def _is_vague(subject: Sequence[Word]) -> bool:
    first = subject[0].text
    return (
        (first in lexicon.POINTERS and not (len(subject) > 1 and subject[1].capital))
        or (first in ("a", "an") and not subject[-1].capital)
        or any(word.among(lexicon.CONNECTIVES) for word in subject)
    )


def _is_past(word: Word) -> bool:
    text = word.text
    regular = text.endswith("ed") and not text.endswith("eed") and len(text) > 3
    return not word.capital and (regular or text in lexicon.IRREGULAR_PAST | {"was", "were"})


def _may_be_home(word: Word, statement: Statement) -> bool:
    # A team moves to a new vendor as often as a family does to a new town.
    if _WE.search(statement.text):
        return word.text in lexicon.REGIONS
    return word.capital and word.text not in lexicon.NOT_PLACES and not word.is_date


def _base_form(verb: str) -> str:
    if verb in ("was", "were"):
        return "was"
    if verb in lexicon.COPULAS:
        return "be"
    if verb == "has":
        return "have"
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    if verb.endswith(("sses", "shes", "ches", "xes", "oes")):
        return verb[:-2]
    return verb if verb.endswith("ss") else verb.removesuffix("s")
