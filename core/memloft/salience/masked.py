"""Clauses that only gave a secret, such as "my password is [masked]", and now say nothing."""

import re

from memloft.text.masking import MASK

_LAST = rf"""["'`]?{re.escape(MASK)}["'`]?[.!]*"""
_SAYS_NOTHING = re.compile(
    rf"(?:\b(?:is|was|are|to|now)|['’]s|[:=/]|\A(?:\S++ ){{0,2}}\S*?) ?{_LAST}\Z"
)
_OWN_CLAUSE = re.compile(
    r"(?:(?<=[,;] )|\b(?:and|but) (?=(?:my|our|the|its) ))(?=(?:(?! and | but )[^,;\n]){0,80}?"
    rf"{_LAST}(?:\s|\Z))"
)


def says_nothing(statement: str) -> bool:
    return MASK in statement and bool(_SAYS_NOTHING.search(statement))


def clause_starts(text: str) -> set[int]:
    """Of the clauses that end in a secret, which must not take a fact before them along."""
    return {found.start() for found in _OWN_CLAUSE.finditer(text)} if MASK in text else set()
