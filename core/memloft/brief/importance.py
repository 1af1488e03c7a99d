"""The order in which statements earn a place."""

from collections.abc import Iterator, Sequence

import numpy as np

from memloft.brief.statements import Statement
from memloft.salience.reader import Label

_WORTH = {Label.SAFETY: 3.0, Label.RULE: 2.0, Label.IDENTITY: 2.0}
_OTHER_WORTH = 1.0
_PINNED = 100.0
_SURENESS = 1.0
_OWN_SPACE = 0.3
_NOT_THE_USERS = 0.3
_NEWEST = 0.2
_COST_OF_A_CHARACTER = 0.003
# So that no kind of statement, and no one subject, can crowd out the rest.
_COST_OF_EACH_WITH_ITS_LABEL = 0.03
_COST_OF_LIKENESS, _UNLIKE = 2.5, 0.5


def by_importance(statements: Sequence[Statement], space: str | None) -> Iterator[Statement]:
    """`statements` are newest first."""
    worth = np.array([_worth(each, space) for each in statements])
    worth += np.linspace(_NEWEST, 0, len(worth))
    labels = np.array([each.reading.label.value for each in statements])
    width = max((len(each.vector) for each in statements if each.vector is not None), default=0)
    vectors = np.array([np.zeros(width) if e.vector is None else e.vector for e in statements])
    likeness = np.full(len(worth), _UNLIKE)
    for _ in statements:
        best = int((worth - _COST_OF_LIKENESS * likeness).argmax())
        yield statements[best]
        worth[best] = -np.inf
        worth -= _COST_OF_EACH_WITH_ITS_LABEL * (labels == labels[best])
        likeness = np.maximum(likeness, vectors @ vectors[best])


def _worth(statement: Statement, space: str | None) -> float:
    entry, reading = statement.entry, statement.reading
    return (
        _WORTH.get(reading.label, _OTHER_WORTH)
        + _PINNED * statement.pinned
        + _SURENESS * reading.sureness
        + _OWN_SPACE * (entry.space == space)
        - _NOT_THE_USERS * (entry.source != "user")
        - _COST_OF_A_CHARACTER * len(entry.text)
    )
