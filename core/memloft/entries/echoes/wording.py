"""What the form of two texts says about them, before any model is asked."""

import re

from memloft.search.mentions import in_first_person, mention_of_user
from memloft.search.terms import terms
from memloft.text.sentences import split_clauses

_AS_THE_USER = {
    **{"you're": "I'm", "you've": "I've", "you'll": "I'll", "you'd": "I'd", "you": "I"},
    **{"you are": "I am", "you were": "I was", "your": "my", "yours": "mine"},
    **{"i'm": "we're", "i've": "we've", "i'll": "we'll", "i'd": "we'd", "i am": "we are"},
    **{"i": "we", "my": "our", "me": "us"},
}
_OF_THE_USER = {
    **{"the user's": "my", "user's": "my", "the user is": "I am", "user is": "I am"},
    **{"the user has": "I have", "user has": "I have", "the user": "I", "user": "I"},
}
_IN_A_SUMMARY = {"they": "I", "they're": "I'm", "they are": "I am", "their": "my", "them": "me"}
_FIRST_PERSON = re.compile(r"\b(?:i|im|me|my|mine)\b", re.IGNORECASE)
_SUBJECT = re.compile(r"\b(?:i|im|we|he|she|they|his|her|their)\b", re.IGNORECASE)
# Sentence marks, brackets, quotes, Markdown and currency signs, which leave a value as it is.
_AROUND_A_WORD = re.compile(r"""^[(\["'“‘*_`$€£]+|[)\]"'”’*_`.,;:!?…。]+$""")
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_ARTICLES = frozenset({"a", "an", "the", "am", "is", "are", "m", "s", "re"})
_CLAUSE_JOINS = frozenset({"and", "but", "so", "that", "since", "as", "because"})


def as_the_user(text: str, user: str, *, voice: str) -> str:
    """A text as the user would have put it, so that "you take" reads "I take".

    A table's row reads as a label and its value.

    Args:
        voice: `reply` if it speaks to the user, `summary` or `note` if it speaks of them.
    """
    if text.startswith("|") and text.endswith("|"):
        text = ": ".join(cell.strip() for cell in text.strip("|").split("|"))
    words = {"reply": _AS_THE_USER, "summary": _AS_THE_USER | _IN_A_SUMMARY}.get(voice, {})
    words = words | _OF_THE_USER
    pattern = rf"\b(?:{'|'.join(sorted(words, key=len, reverse=True))})\b"
    text = re.sub(
        pattern,
        lambda found: words.get(found[0].lower(), found[0]),
        text.replace("’", "'"),
        flags=re.IGNORECASE,
    )
    return in_first_person(text, mention_of_user(text, user))


def is_personal(text: str) -> bool:
    return bool(_FIRST_PERSON.search(text))


def has_a_subject(text: str) -> bool:
    """Whether it says who does or has something, other than by "my"."""
    return bool(_SUBJECT.search(text))


def bare_clauses(sentence: str) -> list[str]:
    """Each as if it stood alone: "Since I take it," becomes "I take it"."""
    clauses = (each.rstrip(",;:—–- ").partition(" ") for each in split_clauses(sentence))
    return [
        rest if first.lower() in _CLAUSE_JOINS else first + gap + rest
        for first, gap, rest in clauses
    ]


def values(text: str) -> set[str]:
    """The words that must match to the letter: numbers, codes, flags, paths and units."""
    found, follows_a_number = set(), False
    for written in text.split():
        word = _AROUND_A_WORD.sub("", written) or written
        is_plain = _PLAIN_WORD.fullmatch(word) and not any(map(str.isnumeric, word))
        mixed = word[1:] not in (word[1:].lower(), word[1:].upper())
        is_unit = follows_a_number and len(word) <= 3 and not word.islower()
        if not is_plain or mixed or is_unit:
            # A password may end in "!", and a number does not.
            found.add(word + "!" * (written.endswith("!") and word.lower() != word.upper()))
        follows_a_number = word[-1].isdigit()
    return found


def spells_a_value_otherwise(one: str, other: str) -> bool:
    """Whether one has "5 mW" where the other has "5 MW"."""
    words = {_AROUND_A_WORD.sub("", each) for each in other.split()}
    folded = {word.casefold() for word in words}
    spelled = (value.rstrip("!") for value in values(one))
    return any(value not in words and value.casefold() in folded for value in spelled)


def holds_word_for_word(sentence: str, statement: str) -> bool:
    """As whole clauses, so that "I have a cat allergy" does not hold "I have a cat"."""
    whole, part = (" ".join(["|", *_tokens(each), "|"]) for each in (sentence, statement))
    return bool(terms(statement)) and part in whole


def _tokens(text: str) -> list[str]:
    """Stems, with "|" between clauses."""
    tokens: list[str] = []
    for word in re.findall(r"""\w+|[,;:.!?"“”()—，。](?!\w)|["“(]""", text.casefold()):
        if word in _CLAUSE_JOINS or not word[0].isalnum():
            tokens += ["|"] * (bool(tokens) and tokens[-1] != "|")
        elif word not in _ARTICLES:
            tokens += terms(word) or [word]
    return tokens[:-1] if tokens[-1:] == ["|"] else tokens
