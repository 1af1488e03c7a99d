"""The two texts that the pair model is given."""

import re

from memloft.replacement.statement import Statement
from memloft.salience.spoken import LEFT_OUT, LINE_BREAK, spoken

_FIRST_PERSON = re.compile(r"\b(?:I['’]m|I['’]ve|I|me|my|we|our)\b", re.IGNORECASE)
_CHARACTERS_AROUND = 120


def are_comparable(earlier: Statement, later: Statement) -> bool:
    """What two people each say of themselves is not."""
    both_speak_of_themselves = all(_FIRST_PERSON.search(each.text) for each in (earlier, later))
    return earlier.speaker == later.speaker or not both_speak_of_themselves


def as_compared(earlier: Statement, later: Statement) -> tuple[str, str]:
    """The model takes every "I" for one person, so two speakers are written out by name."""
    if earlier.speaker == later.speaker:
        return earlier.text, later.text
    return _in_third_person(earlier), _in_third_person(later)


def in_its_message(earlier: Statement, later: Statement, message: str) -> tuple[str, str]:
    """The later statement with the words around it, which often name what has changed."""
    if (start := message.find(later.text)) < 0:
        return as_compared(earlier, later)
    end = start + len(later.text) + _CHARACTERS_AROUND
    near = spoken(message)[max(start - _CHARACTERS_AROUND, 0) : end]
    words = re.sub(f"[{LINE_BREAK}{LEFT_OUT}]", " ", near).split()
    return as_compared(earlier, Statement(" ".join(words) or later.text, later.speaker))


def _in_third_person(statement: Statement) -> str:
    name = statement.speaker or "User"
    forms = {"my": f"{name}'s", "our": f"{name}'s", "i'm": f"{name} is", "i've": f"{name} has"}
    text = statement.text.replace("’", "'")
    return _FIRST_PERSON.sub(lambda found: forms.get(found[0].lower(), name), text)
