"""Settles the plain cases of replacement by grammar alone, fast enough to run on every write."""

import re
from collections.abc import Sequence
from itertools import takewhile

from memloft.replacement import lexicon
from memloft.replacement.claims import BE, EMPLOYER, HOME, Claim, claim_of
from memloft.replacement.statement import Statement, Verdict
from memloft.replacement.words import Word

_ONE_VALUED = {HOME, EMPLOYER, ("be", "married", "to"), ("be", "named"), ("report", "to")}
_RECENTLY = {
    "",
    "today",
    "yesterday",
    *(f"{which} {span}" for which in ("last", "this") for span in ("week", "weekend", "month")),
}
_DIGITS = re.compile(r"[\d.,:]+|(?<=\d)(?:st|nd|rd|th)")
_NATIONALITY = re.compile(r"\w+(?:ish|ese|ian|ican)|dutch|french|german|greek")
_BEFORE_A_SETTING = lexicon.PREPOSITIONS | lexicon.SETTING_NOUNS
_NUMBERED = re.compile(
    rf"\b(?:{'|'.join(sorted(lexicon.NUMBERED_NOUNS))})(?: number)? #?(\d+)\b", re.IGNORECASE
)
_NOT_IN_A_VALUE = lexicon.CONNECTIVES | lexicon.COPULAS | lexicon.POINTERS


def keys(statement: Statement) -> set[str]:
    """Lookup keys. Two statements share one whenever `settle` finds that one bears on the other."""
    claim = claim_of(statement)
    return {claim.frame} if claim else set()


def settle(earlier: Statement, later: Statement) -> Verdict:
    if earlier == later:
        return Verdict.KEEPS
    if _number_two_things(earlier.text, later.text):
        return Verdict.KEEPS
    old, new = claim_of(earlier), claim_of(later)
    if old is None or new is None or old.relation != new.relation:
        return Verdict.UNSURE
    if old.about != new.about:
        return Verdict.KEEPS if _are_two_subjects(old, new) else Verdict.UNSURE
    if _texts(old.value) == _texts(new.value):
        if old.negated == new.negated:
            return Verdict.KEEPS
        return Verdict.UNSURE if old.past else Verdict.REPLACES
    if old.negated or new.negated:
        return Verdict.UNSURE
    return _settle_values(old, new)


def _number_two_things(earlier: str, later: str) -> bool:
    """The texts run alike up to "note 1" and "note 2", so they are two of a series."""
    old, new = _NUMBERED.search(earlier), _NUMBERED.search(later)
    if not old or not new:
        return False
    return old[1] != new[1] and earlier[: old.start(1)] == later[: new.start(1)]


def _settle_values(old: Claim, new: Claim) -> Verdict:
    """For two claims that give one subject and relation different values."""
    if old.relation[0] in lexicon.MANY_VALUED_VERBS:
        return Verdict.UNSURE if new.changed else Verdict.KEEPS
    if old.relation in _ONE_VALUED and _names_another(old, new):
        return Verdict.PERHAPS if _says_more(old, new) else Verdict.REPLACES
    if not old.past and _changes_a_figure(old, new):
        return Verdict.REPLACES
    if not (_is_bare(old.value) and _is_bare(new.value)):
        return Verdict.UNSURE
    if old.relation == BE and _fills_one_slot(old, new):
        return Verdict.REPLACES
    if new.changed and _swaps_like_for_like(old, new):
        return Verdict.REPLACES
    # "Tom is tall" and "Tom is tired" name no attribute, and what people say of themselves in
    # one frame ("I went to…") is mostly a list.
    if (old.relation == BE and len(old.subject) < 3) or old.subject[-1].speaker:
        return Verdict.UNSURE
    return Verdict.COEXISTS


def _are_two_subjects(old: Claim, new: Claim) -> bool:
    """They differ in their names alone, and the value does not pass from one to the other."""
    old_names, new_names = (
        [word for word in claim.subject if word.capital or word.speaker] for claim in (old, new)
    )
    old_rest = [word for word in old.subject if word not in old_names]
    if old_rest != [word for word in new.subject if word not in new_names]:
        return False
    if _overlap(old_names, new_names):
        return False
    if old.relation in (HOME, EMPLOYER):
        return True
    # A bare "is" reads both ways: "Gemma is our rep", "The CEO is Ravi".
    two_way = old.relation == BE and not {"of", "'s"} & set(_texts(old_rest))
    return not two_way and not new.changed and _texts(old.value) != _texts(new.value)


def _names_another(old: Claim, new: Claim) -> bool:
    """Both values are names, and nothing after them limits the claim, as "in summer" would."""
    before, after = _leading_name(old.value), _leading_name(new.value)
    if not before or not after or _overlap(before, after):
        return False
    in_region = [name[-1].text in lexicon.REGIONS for name in (before, after)]
    if old.relation == HOME and not new.changed and in_region[0] != in_region[1]:
        return False
    return _is_idle_tail(old.value[len(before) :]) and _is_idle_tail(new.value[len(after) :])


def _says_more(old: Claim, new: Claim) -> bool:
    """The earlier goes on "as a nurse" or "with my wife", and the later is silent on that."""
    before, after = (_texts(c.value[len(_leading_name(c.value)) :]) for c in (old, new))
    return any(word in before and word not in after for word in ("as", "with"))


def _leading_name(value: Sequence[Word]) -> list[Word]:
    name = list(takewhile(lambda word: word.capital or word.text in lexicon.NAME_JOINERS, value))
    while name and not name[-1].capital:
        name.pop()
    return name


def _is_idle_tail(tail: Sequence[Word]) -> bool:
    """Nothing, "last week", "as a tester", "with my wife", or a reason or result."""
    texts = [text for text in _texts(tail) if text != ","]
    if texts[:1] in (["so"], ["because"]):
        return True
    if texts[:1] in (["as"], ["with"]):
        return len(texts) <= 4 and not lexicon.PREPOSITIONS.intersection(texts[1:])
    return " ".join(texts) in _RECENTLY


def _changes_a_figure(old: Claim, new: Claim) -> bool:
    """The values differ only in one run of figures: a port, a price, the day of a meeting."""
    if len(old.value) != len(new.value) or old.indefinite or new.indefinite:
        return False
    pairs = list(zip(old.value, new.value, strict=True))
    changed = [index for index, (one, other) in enumerate(pairs) if one.text != other.text]
    if not _leads_to_a_setting(old, changed[0]):
        return False
    # "I swim on Mondays" and "I swim on Fridays" can both hold.
    dated = old.relation[0] == "be" and not old.subject[-1].speaker
    return changed[-1] - changed[0] == len(changed) - 1 and all(
        _are_two_numbers(one, other) or (dated and one.is_date and other.is_date)
        for one, other in pairs[changed[0] : changed[-1] + 1]
    )


def _leads_to_a_setting(claim: Claim, place: int) -> bool:
    """Not "owns ticket 12" or "Step: 2", where another number names another thing."""
    if place:
        before = claim.value[place - 1]
        named = before.capital and before.text not in lexicon.MANY_VALUED_NOUNS
        return named or before.text in _BEFORE_A_SETTING
    if len(claim.relation) > 1:
        return claim.relation[-1] in _BEFORE_A_SETTING
    return claim.subject[-1].text not in lexicon.MANY_VALUED_NOUNS


def _are_two_numbers(one: Word, other: Word) -> bool:
    """Written alike, since "2" may be "two" and "15:00" may be "3pm"."""
    units = {
        _DIGITS.sub("", word.text) if not word.text.isalpha() else None for word in (one, other)
    }
    return one.is_number and other.is_number and len(units) == 1


def _swaps_like_for_like(old: Claim, new: Claim) -> bool:
    """With "now" or "instead", a name gives way to a name, or one word to another."""
    if old.past or old.relation[0] in lexicon.GATHERING_VERBS or _overlap(old.value, new.value):
        return False
    if old.indefinite != new.indefinite:
        return False
    if _is_name(old.value) and _is_name(new.value):
        return old.relation != BE or not _NATIONALITY.fullmatch(old.value[0].text)
    # "My car is red" and "My car is clean now" speak of two attributes.
    describes = old.relation[0] == "be" and not (old.relation == BE and old.indefinite)
    words = (*old.value, *new.value)
    return len(words) == 2 and not describes and not any(word.capital for word in words)


def _fills_one_slot(old: Claim, new: Claim) -> bool:
    """For "my manager is…" or "the capital of Peru is…"; not for "my friend is…"."""
    if _overlap(old.value, new.value) or old.indefinite or new.indefinite:
        return False
    subject = _texts(old.subject)
    values = (old.value, new.value)
    if "of" in subject[1:]:
        head = subject[subject.index("of", 1) - 1]
        one = head not in lexicon.MANY_VALUED_NOUNS and not head.endswith("s")
        return one and all(map(_is_name, values))
    favourite = "favourite" in subject or "favorite" in subject
    if favourite and subject[-1] in lexicon.PLAIN_FAVOURITES:
        return True
    one = subject[-1] in lexicon.ONE_VALUED_NOUNS or (favourite and subject[-1][-1] != "s")
    return (
        one
        and "'s" in subject
        and all(
            (_is_name(value) and not _NATIONALITY.fullmatch(value[0].text)) or "@" in value[0].text
            for value in values
        )
    )


def _is_name(value: Sequence[Word]) -> bool:
    return len(_leading_name(value)) == len(value)


def _is_bare(value: Sequence[Word]) -> bool:
    """A title or a short phrase, with no clause of its own."""
    common = [word for word in value if not word.capital and word.text not in lexicon.NAME_JOINERS]
    return len(common) <= 4 and not any(word.among(_NOT_IN_A_VALUE - {":"}) for word in value)


def _overlap(one: Sequence[Word], other: Sequence[Word]) -> bool:
    """One value only adds detail to the other."""
    first, second = set(_texts(one)), set(_texts(other))
    return first <= second or second <= first


def _texts(words: Sequence[Word]) -> list[str]:
    return [word.text for word in words]
