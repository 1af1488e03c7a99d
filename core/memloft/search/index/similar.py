"""The statements that are nearest in meaning to some others."""

from collections.abc import Sequence

import numpy as np

from memloft.search.analysis import passage_vectors
from memloft.search.catalog import Restriction
from memloft.search.index.contents import Contents
from memloft.storage import aliases, analyses, entries
from memloft.storage.filters import Selection, View
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS


def similar_statements(
    numbers: Sequence[int], view: View, most: int, transaction: Transaction, contents: Contents
) -> dict[int, dict[int, float]]:
    catalog, stored = contents.catalog, analyses.by_numbers(transaction, numbers)
    visible = catalog.visible(Restriction(view, Selection())).mask
    statements = catalog.narrowed(visible, Selection(kinds=tuple(STATEMENT_KINDS)))
    first_vectors = {
        number: passages[0]
        for number, each in stored.items()
        if (passages := passage_vectors(each)) is not None
    }
    similar: dict[int, dict[int, float]] = {number: {} for number in sorted(stored)}
    spaces = catalog.space.values
    for space in {spaces[number] for number in first_vectors}:
        own = [number for number in first_vectors if spaces[number] == space]
        vectors = np.array([first_vectors[number] for number in own], np.float32)
        name = entries.by_numbers(transaction, own[:1])[own[0]].entry.space
        joined = catalog.in_spaces(aliases.joined_to(transaction, name))
        rivals = statements & ((spaces == space) | joined)
        # One more than is wanted, since each finds itself.
        found = contents.backend.similar(transaction, vectors, rivals, most + 1)
        for number, (others, cosines) in zip(own, found, strict=True):
            nearest = [i for i in np.argsort(-cosines) if others[i] != number][:most]
            similar[number] = {int(others[i]): float(cosines[i]) for i in nearest}
    return similar
